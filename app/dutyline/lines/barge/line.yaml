languages: [nl]  # alarms also fire in German, English and French
timezone: Europe/Amsterdam
keep_days: 365
may_record: true  # if the site turns it on
round_the_clock: true  # "om drie uur" is the next three o'clock, day or night

# What was heard, and who gets it: the agent, or one of the ladders below. A call only ever moves up.
routes:
  gas: captain     # gas, vapour or a class 2 substance escaping or smelled, whatever the manifest says
  danger: captain  # fire, person overboard, collision, sinking, injury, loss of control
  leak:            # any other leak or cargo incident
    confirmed_cargo_of_another_class: spill  # the planner; the fleet system must have confirmed it within a minute
    otherwise: captain
  goods: planner     # dangerous-goods papers and the like
  delay: planner     # the schedule slips
  conflict: planner  # a lock conflict
  defect: planner    # a defect that is no danger
  eta: agent
  rebook: agent
  cargo: agent
  availability: agent
person: planner    # key 9, silence, and anything that is not understood
distress: captain  # not understood, and it sounds like an emergency
doubt: planner     # clearly a routine request, which yet comes close to an alarm

# Times are seconds from the moment that the ladder starts. Earlier rungs keep ringing when a later one joins.
ladders:
  captain:
    urgency: 2
    deadline: 35
    briefing: true
    keeps_time: true
    ring_seconds: 27
    remind: {after_minutes: 30, roles: [captain]}  # to report to the authorities. Company policy; the law says at once
    rungs:
      - {after: 0, roles: [captain]}
      - {after: 90, roles: [captain]}
      - {after: 180, roles: [director], text: [captain]}
  spill:
    urgency: 1
    deadline: 240
    briefing: true
    keeps_time: true
    remind: {after_minutes: 30, roles: [planner]}
    rungs:
      - {after: 0, roles: [planner]}
      - {after: 240, roles: [captain]}
      - {after: 420, roles: [director], text: [captain]}
  planner:
    urgency: 0
    deadline: 240
    briefing: true
    keeps_time: true
    rungs:
      - {after: 0, roles: [planner]}
      - {after: 240, roles: [captain]}

call_backs: {working_hours: 1}  # for a skipper who hangs up while the planner's phone rings
