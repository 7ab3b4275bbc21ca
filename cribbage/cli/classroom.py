"""`cribbage classroom`: serve a class on the local network."""

import argparse

from cribbage.classroom import address
from cribbage.classroom.school import School
from cribbage.cli import hosting
from cribbage.storage import settle_all

_FIRST_CLASS = "My class"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    hosting.add_arguments(parser, School)


def run(args: argparse.Namespace) -> None:
    school = School()
    school.tidy()

    def invite(addresses: list[str]) -> None:
        if school.classes() == ([], []):
            school.create_class(_FIRST_CLASS)
        (classes, faults), first = school.classes(), addresses[0]
        target = address.invitation(first, classes[0].code) if len(classes) == 1 else first
        hosting.print_address("Pupils join at", addresses, target)
        for school_class in classes:
            print(f"Class code: {school_class.code}  {school_class.name}")
        for fault in faults:
            print(fault)

    hosting.host(args, school, invite)
    school.close()
    settle_all()
