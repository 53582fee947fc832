"""Every page, in the order of the menu."""

from dutyline.desk.pages import signing_in

ALL = [
    signing_in.pages,
]
