languages: [nl, de, en]  # the first is the default, and the one that staff hear
timezone: Europe/Amsterdam
keep_days: 90
may_record: false  # drivers recite their BSN on this line

references_mean: status  # a caller who only says a reference is asking this
keys: {1: status, 2: lane, 3: eta}

routes:
  status: agent
  lane: agent
  eta: agent
  dangerous_goods: desk
  transit: desk
  invoice: desk
person: desk

ladders:
  desk:
    urgency: 0
    deadline: 120
    briefing: true
    rungs:
      - {after: 0, roles: [desk]}

call_backs: {working_hours: 1}  # for a caller who hangs up while the desk's phone rings
