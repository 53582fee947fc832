"""Every page, in the order of the menu."""

from dutyline.desk.pages import (
    access,
    backtest,
    board,
    call_backs,
    calls,
    clinic,
    figures,
    now,
    review,
    rota,
    signing_in,
)

ALL = [
    now.pages,
    clinic.pages,
    board.pages,
    call_backs.pages,
    calls.pages,
    review.pages,
    backtest.pages,
    rota.pages,
    figures.pages,
    access.pages,
    signing_in.pages,
]
