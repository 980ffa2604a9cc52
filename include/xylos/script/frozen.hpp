#pragma once

#include <optional>
#include <string>

namespace xylos::script {

class Sandbox;

/// Remembers every table and upvalue that a script can reach, so that changes to them can be found and undone.
/// Whatever a script keeps outside its `state` table would not rewind.
class Frozen {
public:
    explicit Frozen(Sandbox& sandbox);

    /// Puts back all that has changed, and gives the name of one such thing.
    std::optional<std::string> restore() const;

private:
    Sandbox& sandbox_;
    /// In Lua's registry: from each table or function to a copy of its contents or upvalues.
    int copies_;
};

} // namespace xylos::script
