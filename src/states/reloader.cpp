#include "reloader.hpp"

namespace xylos::states {

std::unique_ptr<LiveLevel> Reloader::poll() {
    if (updates_shown_ == 1) {
        report_ = {};
    }
    updates_shown_ -= updates_shown_ > 0 ? 1 : 0;
    if (!outing_.watch || !services_.may_reload()) {
        return nullptr;
    }
    if (!loading_.valid() && outing_.watch->poll()) {
        loading_ = std::async(std::launch::async, [&services = services_, outing = outing_] {
            return std::make_unique<LiveLevel>(outing.file, services, outing.watch.get(), [](float) {});
        });
    }
    if (!loading_.valid() || loading_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
        return nullptr;
    }
    try {
        return loading_.get();
    } catch (const std::exception& error) {
        services_.warn(error.what());
        report_ = {services_.words("reload.failed"), shortened(error.what())};
        updates_shown_ = 0;
        return nullptr;
    }
}

void Reloader::announce(const LiveLevel& level) {
    services_.warn(level.warnings());
    report_ = {services_.words("reload.done"), shortened(level.warnings()), false};
    updates_shown_ = ticks_in(report_.text.empty() ? 1.2 : 10);
}

std::string Reloader::shortened(std::string findings) const {
    const std::string folder = core::to_text(outing_.file.parent_path() / "");
    for (std::size_t at = 0; !folder.empty() && (at = findings.find(folder, at)) != std::string::npos;) {
        findings.erase(at, folder.size());
    }
    return findings;
}

} // namespace xylos::states
