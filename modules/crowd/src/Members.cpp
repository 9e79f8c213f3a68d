#include "Members.hpp"

#include <animation/Rate.hpp>

namespace flipbook::detail {

void Placement::setRotation(float newDegrees) {
    degrees = newDegrees;
    sf::Transformable model;
    compat::setRotation(model, degrees);
    const float* matrix = model.getTransform().getMatrix();
    cosine = matrix[0];
    sine = matrix[4];
}

template <class Visit> void Members::forEachRareField(Visit visit) {
    visit(speeds);
    visit(travels);
    visit(facings);
    visit(flips);
    visit(placements);
    visit(colors);
    visit(flashes);
    visit(styles);
    visit(lastLogged);
}

void Members::makeRoom() {
    detail::makeRoom(deadlines);
    detail::makeRoom(progress);
    detail::makeRoom(records);
    detail::makeRoom(positions);
    forEachRareField([](auto& field) { field.makeRoom(); });
}

void Members::append(sf::Vector2f position) {
    deadlines.push_back(never);
    progress.emplace_back();
    records.emplace_back();
    positions.push_back(position);
    forEachRareField([](auto& field) { field.add(); });
}

void Members::remove(std::size_t member) {
    roster.remove(member);
    swapOut(deadlines, member);
    swapOut(progress, member);
    swapOut(records, member);
    swapOut(positions, member);
    forEachRareField([member](auto& field) { field.remove(member); });
}

} // namespace flipbook::detail
