#pragma once

#include "xylos/world/objects.hpp"

namespace xylos::world {

/// Something that Xylos takes by coming near. Taking is outside time, and echoes take nothing.
class Collectable : public StaticObject {
public:
    explicit Collectable(const Spawn& spawn);

    virtual bool taken() const { return mark() != 0; }
    bool is_on() const override { return taken(); }
    void touch(const Self& self) override;

protected:
    virtual void take() = 0;
    std::int32_t mark() const;
    void set_mark(std::int32_t value);
    /// Bobbing and spinning, and a translucent remnant once taken.
    Piece floating(std::string_view model, float scale = 1) const;

private:
    std::size_t mark_;
};

/// The prize of a puzzle.
class Seed : public Collectable {
public:
    using Collectable::Collectable;

    bool is_kept() const override { return taken(); }
    void recall() override { set_mark(1); }
    void show(Look& look) const override;

private:
    void take() override;
    virtual bool is_book() const { return false; }
};

class Book final : public Seed {
public:
    using Seed::Seed;

private:
    bool is_book() const override { return true; }
};

class SeedBush final : public Collectable {
public:
    using Collectable::Collectable;
    bool taken() const override;
    void show_fixed(Look& look) const override {
        look.push_back({.model = "parts/seedbush", .transform = frame().matrix()});
    }
    void show(Look& look) const override;

private:
    void take() override;
};

class Key final : public Collectable {
public:
    using Collectable::Collectable;
    void restart() override { set_mark(0); }
    void show(Look& look) const override;

private:
    void take() override;
};

class EnergyPickUp final : public Collectable {
public:
    using Collectable::Collectable;
    bool taken() const override;
    void restart() override { set_mark(0); }
    void show(Look& look) const override { look.push_back(floating("parts/energy", 1.2F)); }

private:
    void take() override;
};

} // namespace xylos::world
