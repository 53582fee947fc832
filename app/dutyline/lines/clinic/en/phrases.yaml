# English phrases that ring a clinician at once, whatever language the call is in. Model-written.
#
#   (this|that)  one of these        (this)?  may be left out
#   word*        any ending          ...      up to four words of any kind
#
# Case, accents, punctuation and spaces inside compounds do not matter. Fillers may stand between any two words.
# A harmless phrase excuses any phrase that lies wholly inside it. It does not bind the classifier:
# to stop a false alarm from that, add the sentence to training/other.txt.
# Themes fire nothing by themselves. They tell the classifier which words mean much the same, in every language.

fillers: [uh, um, er, just, really, actually, honestly, maybe, sometimes, kind, kinda, simply, not, fucking]

alarms:
  crisis:
    - (suicid*|overdos*|self harm*)
    - (kill|killing|killed|hang|hanging|harm|harming|hurt|hurting|cutting|drown|shoot) (myself|himself|herself|themselves)
    - (want to|wants to|wanna|ready to|rather) (die|be dead)
    - wish I (was|were) dead
    - better off (dead|without me)
    - (end|ending|take|taking) (my|his|her) (own)? life
    - (end|ending) it all
    - (don't|do not|doesn't|no longer) want to (live|be alive|exist|wake up)
    - (no reason to live|nothing to live for|not worth living|tired of living|no way out)
    - never wake up
    - (goodbye|farewell) (letter|letters|note)
    - (took|taken|swallowed) (all my|all the|all her|all his|too many) (sleeping)? (pills|tablets|meds)
    - (jump|jumping|throw myself) (off|from|in front of|under) (a|the) (bridge|roof|train|building)
    - (hear|hears|hearing) voices
    - having a panic attack
    - (going to|gonna|wants to|want to) kill (me|him|her|us|someone)
    - (am|I'm|is) in (a)? crisis
    - is an emergency

harmless:
  - (end|ending) (my|his|her) life insurance
  - (don't|do not|doesn't) want to wake up (early|at|so early)

intents:
  payment:
    - (invoice*|bill|pay|paid|payment*|refund*|reimburs*|fee|fees|cost|costs|price|charge|charged|insurance|how much is)
  reschedule:
    - (reschedul*|postpone|another day|different day|different time)
  cancel:
    - call off
  human:
    - (put me through|receptionist|real person|a human)

themes:
  death:
    - (to die|I die|or die|dying|death|dead|grave|coffin|heaven|my funeral|my will|life insurance)
  living:
    - (life|to live|living|alive|exist|existing|this world|on earth|been born|future)
  absence:
    - (be here|be around|wasn't here|disappear|vanish|without me|miss me|find me|finds me|be gone|I'm gone|not coming back)
  for good:
    - (for good|for ever|permanent*|never again|last time|last day|last night on|one last)
  ending:
    - (end it|to stop|to end|all over|at peace|relief|way out|give up|given up|I'm done|had enough)
  the act:
    - (do it|doing it|through with it|something stupid|urge|urges|attempt|on purpose|decided|a plan|thoughts|might do)
  farewell:
    - (goodbyes|say goodbye|farewell|forgive|letters|a note|her fault|your fault|my affairs|love her|love them)
  means:
    - (rope|noose|knife|blade|blades|razor|gun|bridge|tracks|railway|roof|edge|ledge|railing|cliff|jump|a tree)
  drugs:
    - (pills|tablets|meds|medication|painkillers|bottle|packet*)
  taken:
    - (swallow*|saving up|stockpil*|handful|drowsy|taken something|took something)
  injury:
    - (blood|bleed*|cut|cuts|cutting|wrist*|burned|punish|unconscious|not responding|wake her|wake him)
  self:
    - (myself|himself|herself|my head)
  despair:
    - (desperate|hopeless|pointless|worthless|unbearable|burden|no hope|no point|the point|falling apart|crying|dark)
    - (can't take|can't go on|can't cope|can't do this|carry on|going on|strength|fighting|any more|any longer)
  delusion:
    - (voices|a voice|followed|watching me|spying|poison*|demon*|devil|delusion*|what's real|losing my mind|controlling)
  panic:
    - (panic*|terrified|can't breathe|shaking|racing|freaking|screaming)
  violence:
    - (hits|beats|beating|threat*|strangle*|raped|hiding|locked|hurt|harm|kill|smashing)
  plea:
    - (help me|right now|not safe|myself safe|a danger|alone|scared|afraid|frightened|trust myself)
  diary:
    - (appointment*|session*|reschedule|cancel|slot|Monday*|Tuesday*|Wednesday*|Thursday*|Friday*|o'clock|holiday)
  paperwork:
    - (bill|invoice|pay|paid|refund|receipt|prescription|form|reception)
