# English phrases that raise an alarm at once, whatever language the call is in. Model-written.
#
#   (this|that)  one of these        (this)?  may be left out
#   word*        any ending          ...      up to four words of any kind
#
# Case, accents, punctuation and spaces inside compounds do not matter. Fillers may stand between any two words.
# A harmless phrase excuses any phrase that lies wholly inside it. It does not bind the classifier:
# to stop a false alarm from that, add the sentence to a routine file in training/.
# Themes fire nothing by themselves. They tell the classifier which words mean much the same, in every language.
#
# "Gas", "brand" and "lek" never stand alone in a rule. Speech is judged while it is still coming in, and gasolie,
# brandstof and lekker all begin that way. By sound, "gaz" is also "gas", and "Leck" is the river Lek.

fillers: [uh, um, er, erm, like, just, really, very, quite, pretty, now, still, also, already, suddenly, actually, badly,
  some, here, maybe]

alarms:
  gas:
    - gas (is|has|was)? (leak*|escape*|escaping|release|cloud|smell|detected|coming out|coming from|getting out|pouring out|hissing)
    - (smell|smells|smelled|smelt|smelling|stinks|reeks|whiff) ... gas
    - (leaking|losing|venting|escaping|detecting|full of|cloud of) gas
    - gas in (the|our|my)? (wheelhouse|engine room|pump room|accommodation|cabin|galley|forepeak|living quarters|air)
    - gas on deck
    - (vapour|vapor) (return)? (line|hose) ... (leak*|burst|split)
    - gas (bottle|cylinder|line|pipe|hose) ... (leak*|burst|split)
    # A class 2 substance with a word for escaping, in either order
    - (propane|butane|isobutane|LPG|LNG|methane|natural gas|ammonia|class 2|class two) ... (leak*|escape*|escaping|release|released|venting|hissing|pouring|spraying|coming out|getting out|blowing|smell*|detected)
    - (ethylene|propylene|butadiene|butylene|isobutylene|vinyl chloride|VCM|carbon dioxide|CO2|chlorine|hydrogen|H2S) ... (leak*|escape*|escaping|release|released|venting|hissing|pouring|spraying|coming out|getting out|blowing|smell*|detected)
    - (leak*|escape*|escaping|release of|venting|hissing|smell*|stink*|reeks|whiff|odour|odor|cloud of) ... (propane|butane|isobutane|LPG|LNG|methane|natural gas|ammonia|class 2|class two)
    - (leak*|escape*|escaping|release of|venting|hissing|smell*|stink*|reeks|whiff|odour|odor|cloud of) ... (ethylene|propylene|butadiene|butylene|isobutylene|vinyl chloride|VCM|carbon dioxide|CO2|chlorine|hydrogen|H2S)
    - losing (propane|butane|isobutane|LPG|LNG|methane|natural gas|ammonia|class 2|class two|ethylene|propylene|butadiene|butylene|isobutylene|vinyl chloride|VCM|carbon dioxide|CO2|chlorine|hydrogen|H2S)
    - (leak|leaking|leakage|burst) ... (and|it's|is|carrying) ... (propane|butane|LPG|LNG|ammonia|ethylene|propylene|butadiene|vinyl chloride)
    - (propane|butane|isobutane|LPG|LNG|methane|natural gas|ammonia|class 2|class two|ethylene|propylene|butadiene|butylene|isobutylene|vinyl chloride|VCM|carbon dioxide|CO2|chlorine|hydrogen|H2S) (cloud|alarm|spill|incident)
    # Vapour, smells, meters, valves, frost and symptoms
    - (fumes|vapour|vapours|vapor|vapors|hissing|hisses|rotten egg|rotten eggs|bad eggs)
    - (strange|funny|weird|sweet|chemical|sharp|pungent|strong|bad) (smell|odour|odor)
    - (smell|smells|stinks|reeks) ... (petrol|gasoline|benzene|solvent|chemical|chemicals|cargo|funny|strange)
    - (white|yellow|toxic) (cloud|plume)
    - (detector|sniffer|gas meter|gas monitor|gas sensor|gas detection|LEL meter|explosimeter) ... (beeps|beeping|beeped|going off|went off|goes off|alarming|triggered|screaming)
    - (percent LEL|LEL alarm|carbon monoxide alarm)
    - (relief|safety|pressure|PV) valve ... (blow*|lifted|lifting|venting|popped)
    - (frost|ice) (forming)? on (the|a) (pipe|flange|line|valve)
    - (eyes|throat) (are|is)? (stinging|burning|watering)
    - (stinging|burning|watering) eyes
  danger:
    - (an emergency|emergency on board|in distress|help us|paramedic*|lifeboat|abandon ship|abandoning ship)
    - (need|call|send|get) (a|the)? (doctor|medic|fire brigade|fire department)
    # Fire and explosion
    - (on fire|fire fire|caught fire|catching fire|have a fire|have fire|got a fire|there's a fire|is a fire|ablaze|flames|smouldering)
    - (fire|smoke) (on board|on deck|in the|in our|broke out|coming from|coming out|pouring|from the|everywhere)
    - (wheelhouse|engine room|pump room|accommodation|cabin|galley|forepeak|living quarters|ship|engine|generator|something) (is)? (fire|burning|smoking)
    - (black smoke|thick smoke|full of smoke|see smoke|there's smoke|smells burnt|smell burning|burning smell)
    - (fire|smoke) alarm (is)? (going|went off|sounding|ringing)
    - (explosion|exploded|blew up|blown up|huge bang|loud bang|big bang|fireball)
    # In the water, or missing
    - (overboard|drowning|drowned|gone over the side|went over the side|fell over the side)
    - (fell|fallen|fall|jumped) (in|into) (the)? (water|river|canal|lock|harbour|tank|hold)
    - (man|someone|somebody|person|deckhand|mate|skipper|child|crewman|crew member|engineer|wife|husband) (is)? in (the)? water
    - (man|someone|somebody|person|deckhand|mate|skipper|child|crewman|crew member|engineer|wife|husband) (is|has gone|went)? (missing|nowhere to be found|trapped|hurt)
    # Collision, grounding and sinking
    - (collision|collided|rammed|crashed into|smashed into|aground|run over a|holed)
    - (hit|struck|ran into|run into|been hit by|got hit by) (a|the|another) (bridge|lock gate|lock gates|gate|pier|quay|jetty|groyne|barge|ship|yacht|boat|vessel|ferry|tanker)
    - (sinking|ship sank|ship has sunk|capsiz*|taking water|taking on water|taking in water|water ingress)
    - (we're|we are|she's|ship is|barge is|is) (listing|flooding)
    - (wheelhouse|engine room|pump room|accommodation|cabin|galley|forepeak|living quarters) (is)? (flooded|flooding|under water)
    # Injury
    - (injured|injury|injuries|unconscious|unresponsive|collapsed|passed out|fainted|not breathing|isn't breathing|CPR)
    - (heart attack|cardiac arrest|having a stroke|had a stroke|seizure|chest pain|chest pains|bleeding|blood everywhere|electric shock|electrocuted|scalded)
    - (broke|broken|crushed) (his|her|my|a)? (leg|arm|hand|foot|neck|hip)
    - fell (down|off) (the|a) (stairs|ladder|gangway|jetty)
    # Out of control
    - (adrift|we're drifting|we are drifting|not under command|out of control|broken loose|broke loose|anchor is dragging|dragging anchor)
    - (lost|no|loss of|losing) (the|all|our)? (steering|propulsion|rudder|main engine)
    - (steering|rudder|propulsion|main engine|engine) (is|has|s)? (gone|failed|failure|died|dead|jammed|not responding|isn't responding)
    - (can't|cannot|can not|unable to) steer
  leak:
    - (leak|leaks|leaking|leaked|leakage|spilled|spilt|spilling|spillage|dripping|seeping|overflow*|overfilled|sheen|oil slick|oil film)
    - (a|oil|cargo|small|big|product|diesel) spill
    - spill on (deck|the)
    - (hose|pipe|gasket|pipeline) (has|is)? (burst|ruptured|split|blown|came off)
    - (burst|ruptured) (hose|pipe)
    - (oil|gasoil|diesel|product|cargo) (on the water|in the water|all over the deck|in the cofferdam|in the ballast|in the double bottom)
    - losing (cargo|product|oil|gasoil|diesel)
    - (tank level|level in tank|level in the tank) ... (dropping|falling|going down)
    - cargo (is)? (heating up|getting hot|getting warm|getting warmer|reacting)

harmless:
  - (nobody|no one) (is)? (hurt|injured)
  - (smell|smells|smelling|stinks|leaking|losing|full of) (of|like|the)? gas oil
  - (vapour|vapor) (return|recovery|pressure|line|connection)
  - (tap|faucet|sink|shower|toilet) in the (galley|kitchen|bathroom|cabin) (is)? (leaking|leaks|dripping)
  - (galley|kitchen|bathroom|water) (tap|faucet|sink) (is|keeps|is still)? (leaking|leaks|dripping)
  - (leaking|dripping) (galley|kitchen|bathroom) (tap|faucet|sink)
  - (leaking|dripping) (tap|faucet|sink|shower) in the (galley|kitchen|bathroom)
  - (tap|faucet) (is)? (leaking|dripping) in the (galley|kitchen|bathroom)
  - (shower|toilet|fridge|skylight) (is)? (leaking|leaks|dripping)
  - (man)? overboard (drill|exercise)
  - (have a|got a|there's a|is a) fire (drill|extinguisher|exercise|inspection)
  - (plan|booking|schedule) overboard
  - (not an emergency|explosion proof)
  - (can|could|will) you help us
  # One letter away from an alarm word
  - (leaving|insured|missing|kissing|linking|singing|dropping|tripping|spelling|spelled|sleeping|keeping|blending|breeding)
  - (is|we're|we are|ship is|barge is) lifting
  - (ship|engine|generator|something) (is)? turning

cries: [man overboard, fire on board, gas leak, I smell gas, we're sinking, mayday, help us]

distress:
  - (help|urgent*|emergency|panic*|scared|danger|accident|fire|smoke|blood|oh god|oh my god|hurry|going wrong)

glossary:
  gasoil: a class 3 liquid and not a gas
  LEL: lower explosive limit
  LPG: liquefied petroleum gas, class 2
  cofferdam: empty space that parts the cargo tanks from the rest of the ship
  manifold: where hoses and loading arms are connected
  wheelhouse: where the ship is steered from
  overboard: off the ship and in the water
  aground: stuck on the bottom
  adrift: moving without power or moorings
  mayday: distress call

themes:
  gas:
    - (propane|butane|isobutane|LPG|LNG|methane|natural gas|ammonia|class 2|class two)
    - (ethylene|propylene|butadiene|butylene|isobutylene|vinyl chloride|VCM|carbon dioxide|CO2|chlorine|hydrogen|H2S)
  vapour:
    - (vapour|vapours|vapor|fumes|fuming|cloud|plume|frost|frosting|iced up|shimmering)
  smell:
    - (smell*|stinks|reeks|whiff|odour|odor|rotten eggs|stinging|coughing|dizzy|choking)
  detector:
    - (detection|sniffer|monitor|sensors|beeps|beeping|beeped|going off|goes off|alarming)
  escape:
    - (leak*|escape*|escaping|venting|hissing|blowing|losing|dripping|seeping|spill*|overflow*|burst|ruptured|puddle|sheen|slick|spraying)
  cargo gear:
    - (flange|pipe|hose|valve|gasket|coupling|loading arm|pump|cofferdam|hatch|drip tray)
  fire:
    - (fire|flames|burning|burnt|ablaze|smoke|sparking|extinguisher*|explosion|blew up|blast)
  in the water:
    - (overboard|in the water|over the side|drown*|splash|went under|missing|nowhere)
  impact:
    - (collision|collided|rammed|crashed|smashed|struck|ran into|aground|groyne|rocks)
  sinking:
    - (sinking|listing|leaning|flooding|flooded|taking on water|capsiz*|holed|going down)
  injury:
    - (injured|hurt|blood|bleeding|unconscious|collapsed|breathing|chest|trapped|doctor|fell|fallen)
  control:
    - (rudder|steering|steer|propulsion|adrift|drifting|blackout|parted|dragging)
  plea:
    - (emergency|danger|urgent|fire brigade|distress)
  schedule:
    - (arrival|arriving|arrive|delay|delayed|late|earlier|o'clock|tomorrow|lock|slot|rebook|available|next trip|schedule)
  cargo and papers:
    - (gasoil|gas oil|petrol|fuel oil|cargo|loaded|loading|discharge|tonnes|tons|papers|certificate|gas free|degassing|bunkering)
  everyday:
    - (throttle|full speed|warning light|galley tap|fridge|shipyard|maintenance|relief crew|groceries|drill)

cues:
  not_our_cargo:
    - (neighbour*|another ship|other ship|other barge|another barge|next to us|alongside|class 2|class two)
