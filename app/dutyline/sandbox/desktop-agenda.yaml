# The typist's recipe for the stand-in desktop agenda. Copy it to write one for your own program; docs/typist.md is the
# reference. Patterns are Python regular expressions that match a whole title or text. Keep them in single quotes.
# A {value} in a pattern stands for exactly that text.

window: 'Agenda - .*'  # the main window's title, on any screen
patience: 5            # seconds to wait for a screen or a copy
date_format: '%d/%m/%Y'
time_format: '%H:%M'

# Every screen on which the typist may press a key. On any other, it presses nothing and waits for a person.
# `back` leads towards home WITHOUT SAVING: it clears what a killed typist left half done.
screens:
  home: {title: 'Agenda - Home'}
  search: {title: 'Agenda - Search', back: Escape}
  list: {title: 'Agenda - List', back: Escape}
  new: {title: 'Agenda - New', back: Escape}
  open: {title: 'Agenda - Open', back: Escape}
  entry: {title: 'Agenda - Entry of .*', back: Escape}
  confirm: {title: 'Agenda - (Save|Move|Remove)\?.*', back: Escape}
  invalid: {title: 'Agenda - Not a valid date or time', back: Escape}
  # `changed` marks a screen that says that nothing was written, because someone else got to the entry first.
  too_late: {title: 'Agenda - (No such entry|Changed at another desk)', back: Escape, changed: true}

# All that `read` copies. It must repeat the search, and should end on something that shows that it is whole.
answer: '{clinician}, {first} to {last}\n(?P<rows>(?:.*\n)*)Total: (?P<count>\d+)'

# One line of the rows. A group with a name of your own, such as `note`, is a value too: it is empty for a new entry,
# and is typed again when a removal is undone.
row: '(?x) (?P<number>\d+) \t (?P<date>\S+) \t (?P<start>\S+) \t (?P<end_date>\S+) \t (?P<end>\S+) \t
  (?P<patient>[^\t]*) \t (?P<reference>[^\t]*) \t (?P<note>[^\t]*) \t (?P<series>[^\t]*)'

# Each task starts on the home screen. Follow every key that changes the screen with an `expect`.
read:
  - press: F3
  - expect: search
  - type: '{clinician}'
  - press: Tab
  - type: '{first}'
  - press: Tab
  - type: '{last}'
  - press: Enter
  - expect: list
  - copy: Ctrl+C
  - press: Escape
  - expect: home

add:
  - press: F2
  - expect: new
  - type: '{clinician}'
  - press: Tab
  - type: '{date}'
  - press: Tab
  - type: '{start}'
  - press: Tab
  - type: '{end_date}'
  - press: Tab
  - type: '{end}'
  - press: Tab
  - type: '{patient}'
  - press: Tab
  - type: '{reference}'  # how Dutyline finds its own entry again; staff leave this field alone
  - press: Tab
  - type: '{note}'
  - press: Enter
  # `showing` stops before the save if a key was lost, or someone touched the keyboard.
  - expect: confirm
    showing: 'Agenda - Save\? {clinician} \| {date} \| {start} \| {end_date} \| {end} \| {patient} \| {reference} \| {note}'
  - press: F9
  - expect: home

move:
  - press: F4
  - expect: open
  - type: '{number}'
  - press: Enter
  # `as_read` makes a change by hand a conflict for reception. It comes before the key that saves.
  - &unchanged
    expect: entry
    as_read: 'Agenda - Entry of {clinician}: {number} \| {date} \| {start} \| {end_date} \| {end} \| {patient} \| {reference} \| {note} \| {series}'
  - type: '{new_date}'
  - press: Tab
  - type: '{new_start}'
  - press: Tab
  - type: '{new_end_date}'
  - press: Tab
  - type: '{new_end}'
  - press: Enter
  - expect: confirm
    showing: 'Agenda - Move\? {new_date} \| {new_start} \| {new_end_date} \| {new_end}'
  - press: F9
  - expect: home

remove:
  - press: F4
  - expect: open
  - type: '{number}'
  - press: Enter
  - *unchanged
  - press: F8
  - expect: confirm
    showing: 'Agenda - Remove\?'
  - press: F9
  - expect: home
