languages: [nl, fr]  # the first is the default, and the one that staff hear
timezone: Europe/Brussels
# The opening language from each hour on, for a caller whose record and prefix say nothing, such as {8: nl, 18: fr}.
language_from_hour: {}

keys: {1: book, 2: reschedule, 3: cancel, 4: payment}  # in place of saying the request

# Who is rung. An alarm in phrases.yaml rings the ladder that has its name.
# Times are seconds from the moment that the ladder starts. Earlier rungs keep ringing when a later one joins.
ladders:
  crisis:
    urgency: 1
    deadline: 45
    rungs:
      - {after: 0, roles: [clinician]}
      - {after: 12, roles: [reception]}
  reception:
    urgency: 0
    deadline: 45
    rungs:
      - {after: 0, roles: [reception]}

person: reception  # the ladder for key 9, silence, and anything that is not understood
