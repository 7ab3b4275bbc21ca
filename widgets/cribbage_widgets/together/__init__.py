"""The widgets of `cribbage invite`."""

from cribbage.classroom.visitor import Visitor
from cribbage.invitations import Invitations
from cribbage.pages.guest import GuestPage
from cribbage.pages.host import HostPage
from cribbage.storage import Profile
from cribbage_widgets.kit import PageWidget


class Guest(PageWidget[GuestPage]):
    def __init__(self) -> None:
        super().__init__(GuestPage(Invitations(), Visitor.of_this_kernel()))


class Host(PageWidget[HostPage]):
    def __init__(self) -> None:
        super().__init__(HostPage(Invitations(), Visitor.of_this_kernel(), Profile.local()))
