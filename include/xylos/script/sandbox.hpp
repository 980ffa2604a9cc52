#pragma once

#include "xylos/core/math.hpp"

#include <cstddef>
#include <cstdint>
#include <deque>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

struct lua_State;

namespace xylos::script {

/// The memory and the work that some sandboxes may use between them.
struct Allowance {
    static constexpr std::size_t most_bytes = std::size_t{64} << 20U;
    static constexpr std::int64_t most_steps = 5'000'000;

    std::size_t bytes_used = 0;
    std::int64_t steps = most_steps;

    void refill() { steps = most_steps; }
};

/// A Lua state that is safe to run a stranger's text in, and that gives the same results everywhere.
///
/// It has no files, processes, `load`, `debug` or metatables. Work and memory are limited, in ways that `pcall`
/// cannot swallow. What varies between runs or platforms is replaced or left out.
class Sandbox {
public:
    /// Reads its arguments from the stack and returns how many results it pushed. It may throw an Error, which
    /// reaches the script with the calling line.
    using Function = std::function<int(lua_State*)>;

    static constexpr std::size_t longest_string = std::size_t{64} << 10U;
    /// The allowance must outlive it.
    explicit Sandbox(Allowance& allowance);
    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;
    ~Sandbox();

    lua_State* lua() const { return lua_.get(); }
    void push(Function function);
    void define(const char* name, Function function);

    /// Compiles text into a function on top of a thread's stack. Throws an Error with the file and line.
    static void load(lua_State* thread, std::string_view text, const std::string& file);
    /// Calls the function beneath `arguments` on the stack. Throws an Error with the file and line.
    void call(int arguments = 0, int results = 0);
    /// Runs a thread until it yields, and returns false if it has ended instead. Throws as `call` does.
    bool resume(lua_State* thread, int arguments = 0);
    /// Takes steps from the allowance for work that the game does for a script.
    static void charge(lua_State* lua, std::size_t steps) {
        of(lua).allowance_.steps -= static_cast<std::int64_t>(steps);
    }
    /// "file:line: " for the innermost of the script's own functions that a thread is in.
    static std::string position(lua_State* thread, int level);

private:
    struct Close {
        void operator()(lua_State* lua) const;
    };

    static void* allocate(void* self, void* block, std::size_t old_size, std::size_t new_size);
    static Sandbox& of(lua_State* lua);
    /// The message for the error on top of a thread's stack, beginning with the script's file and line.
    static std::string explain(lua_State* thread, int level);
    void spend(lua_State* thread, double steps);
    void open_libraries();

    Allowance& allowance_;
    /// The game's own use of the state is not refused memory, since nothing would catch that.
    bool limited_ = false;
    std::deque<Function> functions_;
    std::unique_ptr<lua_State, Close> lua_;
};

/// The string at a place on the stack. Raises the usual Lua error if it is not one.
std::string_view check_text(lua_State* lua, int index);
/// As `{x=, y=, z=}`.
void push_point(lua_State* lua, Vec3 point);

} // namespace xylos::script
