"""The wrong rules by which students hand out bags, for bots to copy."""

from collections.abc import Callable

from blooddraw.biology import BloodType, Match, can_give, match
from blooddraw.engine import Deliver, Ward
from blooddraw.engine.clinic import all_deliveries, bags_of

#: Whether a bag is thought to suit a patient.
Belief = Callable[[BloodType, BloodType], bool]

MISTAKES: dict[str, Belief] = {
    "identical-only": lambda bag, patient: bag is patient,
    "reversed": lambda bag, patient: can_give(patient, bag),
    "o-neg-receives-all": lambda bag, patient: patient is BloodType.O_NEG or can_give(bag, patient),
    "ignores-rh": lambda bag, patient: match(bag, patient) is not Match.ABO,
}


def deliveries_believing(suits: Belief, set_name: str, ward: Ward) -> list[Deliver]:
    """The deliveries that would be perfect if the belief were true."""
    places = [
        {None, *(bed for bed, patient in enumerate(ward) if suits(bag, patient))}
        for bag in bags_of(set_name)
    ]
    trusted = [
        delivery
        for delivery in all_deliveries()
        if all(bed in allowed for bed, allowed in zip(delivery.beds, places, strict=True))
    ]
    fewest_left = min(delivery.beds.count(None) for delivery in trusted)
    return [delivery for delivery in trusted if delivery.beds.count(None) == fewest_left]
