#pragma once

#include <memory>
#include <utility>

namespace muster {

// Holds a T or none, and copies it, without showing each of its users what is in a T.
template <class T>
class Slot {
public:
    Slot() = default;
    explicit Slot(T value) : value_(std::make_shared<T>(std::move(value))), copy_(copied) {}
    Slot(const Slot& other) : value_(other ? other.copy_(*other) : nullptr), copy_(other.copy_) {}
    Slot(Slot&& other) noexcept = default;
    Slot& operator=(const Slot& other) {
        if (this != &other) *this = Slot(other);
        return *this;
    }
    Slot& operator=(Slot&& other) noexcept = default;
    ~Slot() = default;

    explicit operator bool() const { return value_ != nullptr; }
    T& operator*() { return *value_; }
    const T& operator*() const { return *value_; }
    T* operator->() { return value_.get(); }
    const T* operator->() const { return value_.get(); }

private:
    static std::shared_ptr<T> copied(const T& value) { return std::make_shared<T>(value); }

    std::shared_ptr<T> value_;  // never shared: it is the pointer that can delete what it cannot see
    std::shared_ptr<T> (*copy_)(const T&) = nullptr;
};

}  // namespace muster
