-- Runs once in every sandbox, before any script. It replaces what varies between runs or platforms, and makes the
-- library's own loops count against the script's allowance of steps.
local spend, is_spent = ...

local error, next, select, tonumber, type = error, next, select, tonumber, type
local raw_pcall, raw_tostring = pcall, tostring
local raw = {}
for _, library in next, { string, table } do
  for name, value in next, library do
    raw[name] = value
  end
end

local function rethrow_if_spent(ok, ...)
  if not ok and is_spent((...)) then
        spend(0)
    error((...), 0)
  end
  return ok, ...
end

function _G.pcall(...)
  return rethrow_if_spent(raw_pcall(...))
end

local by_value = { ["nil"] = true, boolean = true, number = true, string = true }

function _G.tostring(value)
  return by_value[type(value)] and raw_tostring(value) or type(value)
end

function _G.string.format(format, ...)
  local values = raw.pack(...)
  for i = 1, values.n do
    values[i] = by_value[type(values[i])] and values[i] or tostring(values[i])
  end
  if raw.find(raw.gsub(format, "%%%%", ""), "%%[-%d]*p") then
    error("%p is not available, since addresses vary", 2)
  end
  return raw.format(format, raw.unpack(values, 1, values.n))
end

local function merge_sort(list, count, less)
  local from, to, width = list, {}, 1
  while width < count do
    for low = 1, count, 2 * width do
      local left, middle = low, math.min(low + width, count + 1)
      local right, high = middle, math.min(low + 2 * width, count + 1)
      for i = low, high - 1 do
        if left < middle and (right >= high or not less(from[right], from[left])) then
          to[i], left = from[left], left + 1
        else
          to[i], right = from[right], right + 1
        end
      end
    end
    from, to, width = to, from, 2 * width
  end
  raw.move(from, 1, count, 1, list)
end

function _G.table.sort(list, less)
  merge_sort(list, #list, less or function(a, b) return a < b end)
end

local rank = { number = 1, string = 2, boolean = 3 }

local function key_before(a, b)
  if type(a) ~= type(b) then
    return rank[type(a)] < rank[type(b)]
  end
  if type(a) == "boolean" then
    return b and not a
  end
  return a < b
end

function _G.pairs(subject)
  if type(subject) == "userdata" then
        error("'state' and 'story' cannot be gone through; ask for each field by its name", 2)
    elseif type(subject) ~= "table" then
    error("pairs needs a table, not " .. type(subject), 2)
  end
  local keys, i = {}, 0
  for key in next, subject do
    if not rank[type(key)] then
      error("pairs cannot order keys that are " .. type(key) .. "s", 2)
    end
    keys[#keys + 1] = key
  end
  merge_sort(keys, #keys, key_before)
  return function()
    repeat
      i = i + 1
    until keys[i] == nil or subject[keys[i]] ~= nil
    if keys[i] ~= nil then
      return keys[i], subject[keys[i]]
    end
  end
end

local function charge(library, name, cost)
  local call = raw[name]
  library[name] = function(...)
    spend(cost(...))
    return call(...)
  end
end

local function length(value)
  return type(value) == "table" and #value or #raw_tostring(value)
end

-- A pattern can backtrack over the whole text for each repetition in it, and doubles for each option.
local function match_cost(text, pattern)
  local bare = raw.gsub(raw.gsub(raw_tostring(pattern), "%%[^b]", "x"), "%b[]", "x")
  local repeats = select(2, raw.gsub(bare, "[*+%-%%]", ""))
  local options = select(2, raw.gsub(bare, "%?", ""))
  return (length(text) + 1.0) ^ (repeats + 1) * 2.0 ^ options * (1 + length(pattern) / 16) / 16
end

charge(string, "find", function(text, pattern, _, plain)
  return plain and length(text) * length(pattern) / 64 or match_cost(text, pattern)
end)
for _, name in next, { "match", "gmatch", "gsub" } do
  charge(string, name, match_cost)
end
charge(string, "rep", function(_, count) return tonumber(count) or 0 end)
charge(string, "byte", function(text) return length(text) / 16 end)
charge(table, "move", function(_, first, last) return (tonumber(last) or 0) + 0.0 - (tonumber(first) or 0) end)
charge(table, "insert", function(list, _, value, ...)
  return (value ~= nil or select("#", ...) > 0 or length(list) > 1e6) and length(list) / 4 or 0
end)
charge(table, "remove", function(list, place) return place and length(list) / 4 or 0 end)
charge(table, "concat", length)
charge(table, "unpack", function(list, first, last)
    return (tonumber(last) or length(list)) + 0.0 - (tonumber(first) or 0)
end)

local kept = {
  [_G] = "assert error ipairs math pairs pcall select string table tonumber tostring type",
  [math] = "abs ceil floor fmod huge max maxinteger min mininteger modf pi sqrt tointeger type",
  [string] = "byte char find format gmatch gsub len lower match rep reverse sub upper",
  [table] = "concat insert move pack remove sort unpack",
}
for library, names in next, kept do
  for name in next, library do
    if not raw.find(" " .. names .. " ", " " .. name .. " ", 1, true) then
      library[name] = nil
    end
  end
end
