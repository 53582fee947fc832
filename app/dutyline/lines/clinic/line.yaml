languages: [nl, fr]  # the first is the default, and the one that staff hear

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
