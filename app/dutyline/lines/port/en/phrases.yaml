# English phrases of the port line. They apply whatever language the call is in. Model-written.
#
#   (this|that)  one of these        (this)?  may be left out
#   word*        any ending          ...      up to four words of any kind
#
# Every intent that matches is reported, and the one listed first wins. So keep a rule from firing on a question of
# another kind, in any of the line's languages, and leave loose wordings to the training text.
# Themes fire nothing by themselves. They tell the classifier which words mean much the same, in every language.

fillers: [um, uh, erm, please, just, actually, already, exactly, currently, now, still, roughly, kindly]

alarms: {}

intents:
  dangerous_goods:
    - (dangerous|hazardous) (goods|cargo|material|materials|substances|load)
    - (hazmat|hazard class|hazard label*|safety data sheet*|packing group|UN number|UN numbers|marine pollutant|flash point)
    - (IMO|DG|ADN) (declaration|class|cargo|document*|paper*|note|form|shipment|box)
  transit:
    - (the|a|my|our) (T|tee|tea) (one|two)
    - transit (document*|declaration*|paper*|guarantee|entry|procedure|movement|accompanying)
    - (customs|union|common|community) transit
    - (under bond|office of destination)
  invoice:
    - (overcharged|overbilled|credit note|refund|quay rent|payment reminder)
    - (detention|storage) (charge|charges|fee|fees|costs)
    - (invoice|bill) is (wrong|incorrect|too high)
    - (about|dispute|disputing|query|querying|wrong|incorrect) (the|an|a|this|that|your|our)? (invoice|invoices|charge|charges)
    - (billed|charged|invoiced|debited) (us|me)? (twice|double|too much)
  human:
    - (speak|talk) (to|with) (a|an|the|your)? (someone|somebody|person|human|agent|operator|dispatcher|dispatch|desk|manager|supervisor|representative|member of staff)
    - (real|live|actual) (person|human|agent)
    - (put me through|transfer me|connect me)
    - (give me|get me|I want|I need) (a|an|the) (human|person|operator|dispatcher|desk|manager|supervisor)
  lane:
    - (which|what) (lane|gate|berth|terminal|quay|pier|jetty|entrance|queue|slot|window|loading bay)
    - (time|pickup|collection) (slot|window)
    - (lane|gate|berth) number
    - (what's|what is|when is|when's|what time is) (my|our) (lane|gate|slot|window)
    - and (the|my) (lane|berth|slot)
    - where (do|should) I (go|drive|report|check in)
  eta:
    - (what's the|what is the|and the|latest|revised|an) (ETA|arrival time|arrival date|discharge time|discharge date)
    - (ETA|arrival time|arrival date|discharge time|discharge date) (for|of|please)
    - (estimated|expected) (time of)? arrival
    - (when|what time) ... (arrive|arrives|arriving|unloaded|offloaded)
    - (when|what time) (is|will) (it|the container|the box|the cargo) (be|being)? discharged
  status:
    - status (of|on) (the|my|our|this|that)? (consignment|container|shipment|cargo|box|CMR)
    - (customs status|release status|status please|and the status)
    - (is|has|have|are) (it|they|the goods|customs) (been)? (customs)? (released|cleared)
    - (is|has) (the|my|our) (container|consignment|shipment|box|cargo) (been)? (customs)? (released|cleared|on hold)
    - (if|whether) (it's|it is|it has) (been)? (released|cleared)
    - (is it|is that|it is) ready (for|to) (pickup|collection|collect)
    - (where is|where's) (my|our) (consignment|container|shipment|cargo|box|freight)

# A spelled reference such as AT12345678 is no T1.
harmless:
  - (A|I|L|M|P) (T|tee|tea) (one|two|1|2) (zero|oh|one|two|three|four|five|six|seven|eight|nine|double|0|1|2|3|4|5|6|7|8|9)

# The caller turns to another consignment.
cues:
  change:  # the agent only reads, so the desk takes these
    - (reschedule|rebook|cancel|change the slot|move the slot|move my slot|book a slot)
  another:
    - (the other|the second|the one from|the one ending|ending in)
    - (another|other|next|different|second|one more) (consignment|container|shipment|CMR|box|load|reference|number)
    - (another one|next one|and the other one|for the other one|a different one|a second one)

# Signs of an emergency. A caller who shows one and is not understood gets a person at once.
distress:
  - (a fire|on fire|caught fire|fire brigade|fire in|fire at|fire on|fire fire|burning|flames|smoke|explosion|exploded)
  - (injured|injury|hurt|bleeding|unconscious|trapped|crushed|collapsed|not breathing|heart attack)
  - (accident|crash|crashed|run over|hit by|tipped over|overturned|emergency)
  - (fell|fallen) (in|into) the (water|dock)
  - (leak|leaks|leaking|leakage|spill|spilled|spillage|fumes|smell of gas|smell gas)
  - (people|someone|somebody) ... (in|inside) (a|the) container

themes:
  release:
    - (release*|green light|good to go|ready|available|status|update|on hold|held|blocked|stuck)
  customs:
    - (customs|cleared|clearance|import entry|scanned|inspection|exam|examination|free circulation)
  place and slot:
    - (lane|gate|terminal|entrance|barrier|queue|berth|quay|pier|jetty|loading bay|slot|window|appointment)
  arrival:
    - (ETA|arrival|arrive*|arriving|discharg*|unload*|offload*|alongside|due|delay*|on schedule|running late|expect*)
  hazard:
    - (dangerous|hazard*|hazmat|flammable|toxic|corrosive*|explosives|radioactive|acid|fireworks|aerosols|placard*|IMO|DG)
  transit papers:
    - (transit*|T1|T2|MRN|carnet|bond|bonded|guarantee|accompanying document|customs seal)
  money:
    - (invoice*|billed|billing|charge*|fee|fees|paid|pay|paying|payment|amount|demurrage|detention|surcharge|refund|money)
  person:
    - (human|person|someone|somebody|agent|operator|dispatch*|desk|staff|colleague*|supervisor|manager|speak|talk)

# The line's own words, with what they mean. The recogniser favours them.
glossary:
  CMR: consignment note
  ETA: arrival time
  T1: transit document
  consignment: shipment
  box: container
  reefer: refrigerated container
  feeder: small container ship
  berth: place where a ship moors
  alongside: arrived at the quay
  discharged: unloaded from the ship
  gated out: picked up
  cleared: released by customs
  haulier: trucking company
  demurrage: charges for late pick-up
  detention: charges for late return
  quay rent: storage charges
  hazmat: dangerous goods
  IMDG: dangerous goods rules
  under bond: in customs transit
  Portbase: the port's data system
