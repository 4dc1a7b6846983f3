// Between the simulation's types and the generated ones, which go no further than this folder.
#pragma once

#include <optional>

#include "server/sim/view.hpp"
#include "slime/v1/snapshot.pb.h"

namespace slime::match {

// Nothing if it is malformed.
std::optional<sim::Command> from_wire(const v1::Command& command);
void to_wire(const sim::Command& command, v1::Command& out);

void to_wire(sim::Point point, v1::Point& out);
void to_wire(const sim::AttackTable& table, v1::AttackTable& out);

void fill_body(const sim::World& world, sim::BodyId id, v1::Body& out);
void fill_pile(const sim::World& world, sim::Point at, v1::Pile& out);
void fill_status(const sim::World& world, v1::Status& out);
void fill_self(const sim::World& world, sim::SeatId seat, v1::Self& out);

enum class Distance : bool { Near, Distant };

// A distant event has no position.
void fill_event(const sim::World& world, const sim::Event& event, Distance distance, v1::Event& out);

}  // namespace slime::match
