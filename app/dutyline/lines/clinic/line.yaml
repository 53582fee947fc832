languages: [nl, fr]  # the first is the default, and the one that staff hear
timezone: Europe/Brussels
keep_days: 365
may_record: true  # if the site turns it on
# The opening language from each hour on, for a caller whose record and prefix say nothing, such as {8: nl, 18: fr}.
language_from_hour: {}

keys: {1: book, 2: reschedule, 3: cancel, 4: payment, 5: lookup}  # in place of saying the request

# Who is rung. An alarm in phrases.yaml rings the ladder that has its name.
# Times are seconds from the moment that the ladder starts. Earlier rungs keep ringing when a later one joins.
ladders:
  crisis:
    urgency: 2
    deadline: 45
    rungs:
      - {after: 0, roles: [clinician]}
      - {after: 12, roles: [reception]}
  reception:
    urgency: 0
    deadline: 45
    briefing: true
    call_back: true
    rungs:
      - {after: 0, roles: [reception]}
  distress:  # an alarm too, so that it rings on if the caller hangs up
    urgency: 1
    deadline: 45
    rungs:
      - {after: 0, roles: [reception]}
      - {after: 20, roles: [clinician]}

person: reception  # the ladder for key 9, silence, and anything that is not understood
distress: distress  # for a caller who is in no clear crisis but does not sound routine either

opening_hours:
  week: {monday to friday: 09:00-17:00}  # or 09:00-12:30, 13:30-17:00
  holidays: BE
  closed: []  # such as [2027-12-24]

call_backs:
  working_hours: 4
  intents: {payment: manager}  # these bar the call from the agenda, and this role rings back
