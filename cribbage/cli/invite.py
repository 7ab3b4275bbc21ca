"""`cribbage invite`: serve tables for friends on the local network."""

import argparse

from cribbage.classroom import address
from cribbage.cli import hosting
from cribbage.invitations import Invitations
from cribbage.storage import Profile, settle_all


def add_arguments(parser: argparse.ArgumentParser) -> None:
    hosting.add_arguments(parser, Invitations)


def run(args: argparse.Namespace) -> None:
    invitations, profile = Invitations(), Profile.local()
    invitations.file_games(profile)
    invitations.tidy()

    def invite(addresses: list[str]) -> None:
        going = (table.id for table in invitations.tables.all() if not table.is_over)
        code = next(going, None) or invitations.set_usual_table()
        links = [address.table_link(page, code) for page in addresses]
        hosting.print_address("Your friend's link is", links, links[0])

    hosting.host(args, invitations, invite)
    invitations.file_games(profile)
    invitations.close()
    profile.database.close()
    settle_all()
