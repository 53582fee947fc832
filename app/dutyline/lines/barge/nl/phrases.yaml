# Dutch phrases that raise an alarm at once, whatever language the call is in. Model-written.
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

fillers: [euh, eh, uh, ehm, uhm, hier, ier, daar, er, der, nu, nou, net, ineens, opeens, echt, gewoon, toch, wel, nog, ook,
  al, weer, dus, allee, helemaal, heel, erg, flink, hard, sterk, behoorlijk, nogal, steeds, trouwens, misschien, precies]

alarms:
  gas:
    # Gas, by name
    - (gaslek|gaslekje|gaslekkage|gaslucht|gasluchtje|gasgeur|gasreuk|gaswolk|gasalarm|gasontsnapping|gasuitstoot|gifwolk)
    - (ruik|ruikt|ruiken|rook|roken|riek|riekt|rieke|ruuk|ruukt|stinkt|stienkt|meurt) ... (gas|gaas)
    - (lekt|we lekken|wij lekken|ontsnapt|verliezen|verliest|meet|meten|sist|blaast|spuit|hangt|lekkend|ontsnappend) (wat|een beetje)? gas
    - gas (is|dat|aan het|is aan het)? (lekt|lekken|ontsnapt|ontsnappe*|ontsnapping|vrijgekomen|komt vrij|geroken|ruik|ruiken|gemeten|gedetecteerd|sist)
    - (komt|kwam|stroomt|loopt) (wat)? gas (uit|vrij|langs|binnen|naar buiten)
    - gas (komt|stroomt|spuit|blaast) (uit|eruit|langs|binnen|naar buiten)
    - gas in (de|het|mijn|onze)? (stuurhut|stuurhuis|woning|roef|machinekamer|pompkamer|kombuis|keuken|hut|gang|voorpiek|vooronder|verblijf|kofferdam|lucht)
    - gas (aan dek|op het dek|op dek)
    - (stuurhut|stuurhuis|woning|roef|machinekamer|pompkamer|kombuis|keuken|hut|gang|voorpiek|vooronder|verblijf|kofferdam|ruimte) (staat|zit|hangt) vol (met)? gas
    - (gasfles|gasbus|gasleiding|gasslang|gastank|dampretour*) ... (lekt|lekken|is lek|sist|gescheurd|gesprongen|geklapt)
    - (lekkende|lekke|sissende) (gasfles|gasleiding|gasslang|gastank)
    # A class 2 substance with a word for escaping, in either order
    - (propaan|butaan|isobutaan|lpg|lng|ammoniak|nh3|methaan|aardgas|autogas|vloeibaar gas|klasse 2|klasse twee) ... (lekt|het lekken|t lekken|te lekken|lekkage|lekje|een lek|is lek|ontsnapt|ontsnappe*|ontsnapping|ontwijkt|vrijgekomen|komt vrij|spuit|sist|stinkt|ruik*|geroken)
    - (ethyleen|etheen|ethyleenoxide|propyleen|propeen|butadieen|buteen|butyleen|isobuteen|raffinaat|c4) ... (lekt|het lekken|t lekken|te lekken|lekkage|lekje|een lek|is lek|ontsnapt|ontsnappe*|ontsnapping|ontwijkt|vrijgekomen|komt vrij|spuit|sist|stinkt|ruik*|geroken)
    - (vinylchloride|vcm|kooldioxide|koolzuur|co2|chloor|waterstof|acetyleen|stikstof|zwavelwaterstof|h2s) ... (lekt|het lekken|t lekken|te lekken|lekkage|lekje|een lek|is lek|ontsnapt|ontsnappe*|ontsnapping|ontwijkt|vrijgekomen|komt vrij|spuit|sist|stinkt|ruik*|geroken)
    - (lekt|we lekken|wij lekken|lekkage|een lek|lek bij de pomp|ontsnapt|ontsnappe*|ontsnapping|druppelt|spuit|blaast|ruik*|riek*|stinkt|stank|geur|geroken) ... (propaan|butaan|isobutaan|lpg|lng|ammoniak|nh3|methaan|aardgas|autogas|vloeibaar gas|klasse 2|klasse twee)
    - (lekt|we lekken|wij lekken|lekkage|een lek|lek bij de pomp|ontsnapt|ontsnappe*|ontsnapping|druppelt|spuit|blaast|ruik*|riek*|stinkt|stank|geur|geroken) ... (ethyleen|etheen|ethyleenoxide|propyleen|propeen|butadieen|buteen|butyleen|isobuteen|raffinaat|c4)
    - (lekt|we lekken|wij lekken|lekkage|een lek|lek bij de pomp|ontsnapt|ontsnappe*|ontsnapping|druppelt|spuit|blaast|ruik*|riek*|stinkt|stank|geur|geroken) ... (vinylchloride|vcm|kooldioxide|koolzuur|co2|chloor|waterstof|acetyleen|stikstof|zwavelwaterstof|h2s)
    - (propaan|butaan|isobutaan|lpg|lng|ammoniak|nh3|methaan|aardgas|autogas|vloeibaar gas|klasse 2|klasse twee) (lek|lucht|geur|wolk|damp|alarm|incident|vrij|gemeten|loopt uit|komt uit|stroomt uit)
    - (ethyleen|etheen|ethyleenoxide|propyleen|propeen|butadieen|buteen|butyleen|isobuteen|raffinaat|c4) (lek|lucht|geur|wolk|damp|alarm|vrij|gemeten|loopt uit|komt uit|stroomt uit)
    - (vinylchloride|vcm|kooldioxide|koolzuur|co2|chloor|waterstof|acetyleen|stikstof|zwavelwaterstof|h2s) (lek|lucht|geur|wolk|damp|alarm|gemeten|loopt uit|komt uit|stroomt uit)
    - (verliezen|verliest|verlies) (wat|van)? (propaan|butaan|isobutaan|lpg|lng|ammoniak|nh3|methaan|aardgas|autogas|vloeibaar gas|klasse 2|klasse twee|ethyleen|etheen|ethyleenoxide|propyleen|propeen|butadieen|buteen|butyleen|isobuteen|raffinaat|c4|vinylchloride)
    - (lekt|lekkage|een lek|geklapt|gesprongen|gescheurd) ... (en|is|met|hebben) ... (propaan|butaan|lpg|lng|ammoniak|ethyleen|propyleen|propeen|butadieen|vinylchloride)
    - (propaan|butaan|lpg|lng|ammoniak|ethyleen|propyleen|propeen|butadieen|vinylchloride) ... (en|maar) ... (lekt|lekkage|een lek|ontsnapt|sist)
    - (propaan|butaan|lpg|ammoniak|ethyleen) (leiding|tank|slang|pomp) (lekt|is lek|gescheurd|is gescheurd)
    - (lek|lekkage) (in|aan|bij) de (propaan|butaan|lpg|ammoniak|ethyleen|gas) (leiding|tank|slang|pomp)
    - (propaan|butaan|lpg|ammoniak|methaan) in de (stuurhut|stuurhuis|woning|roef|machinekamer|pompkamer|kombuis|keuken|hut|gang|voorpiek|vooronder|verblijf|kofferdam|lucht)
    - (komt|loopt|stroomt|druppelt) (propaan|butaan|lpg|lng|ammoniak|ethyleen|propyleen|butadieen|vinylchloride) (uit|langs)
    # Vapour and smells
    - (benzine|benzeen|nafta|methanol|styreen|zuur|zwavel|lading) (damp|dampen|lucht|walm|nevel)
    - (dampen|dampwolk|uitdampen|bedwelmd|bedwelming)
    - (hangt|komt|slaat|overal|vol|witte|giftige|dikke) (een)? damp
    - damp (in|uit|boven|aan dek|binnengekregen|ingeademd)
    - (rotte|rot) (eieren|eiers|eier|eiere|ei)
    - (rare|vreemde|chemische|scherpe|zoete|prikkelende|bijtende|giftige|weeë) (lucht|geur|stank|reuk|walm)
    - (ruik|ruikt|ruiken|riekt|stinkt) ... (chemisch|chemicaliën|benzine|benzeen|nafta|zwavel|thinner|lading|product|raar|vreemd)
    - (witte|gele|groene|lage) (wolk|wolke|nevel|pluim)
    - (wolk|wolkje|nevel) (uit|van het dek|van dek|boven het dek|boven de tank)
    # Meters, valves, noise, frost and symptoms
    - (gasmelder|gasmeter|gasdetect*|detector|snuffelaar|explosiemeter|lel meter|h2s meter|h2s melder|koolmonoxidemelder) ... (piept|piepen|piepte|gaat af|ging af|afgegaan|slaat aan|slaat uit|slaat alarm|geeft alarm|in alarm|loeit|gilt)
    - meter (piept|slaat uit|slaat alarm|gaat af)
    - (procent lel|lel alarm|h2s alarm|explosiegrens|explosief mengsel)
    - (ventiel|overdrukventiel|snelafblaasventiel|veiligheid|veiligheidsklep|veiligheidsventiel|overdrukklep) ... (blaast|blazen|afblazen|fluit|opengegaan)
    - (blaast af|staat af te blazen|aan het afblazen|sist|sissen|gesis|sissend*)
    - (ijs|rijp|ijsvorming) (op|rond|aan) (de|een|het) (flens|leiding|afsluiter|koppeling|pijp|ventiel)
    - (ogen|keel) (prikken|prikt|tranen|branden|pikken)
    - (prikkende|tranende|brandende) ogen
  danger:
    # Calls for help
    - (mayday|mee dee mee dee|pan pan|sos|noodgeval|noodoproep|noodsituatie|levensgevaar|in nood|help help|red ons)
    - (ambulance|ziekenwagen|traumahelikopter|traumaheli|reddingsboot|pompiers)
    - (bel|stuur|bellen) (de|een)? (112|brandweer|dokter|arts)
    - (brandweer|dokter|arts) (nodig|gebeld|is onderweg|moet komen)
    # Fire and explosion
    - in (de)? (brand|brande|fik|hens|lichterlaaie)
    - (er is|we hebben|wij hebben|ik heb|help|brand) brand
    - (brand|vuur|rook) (aan boord|aan dek|op het dek|uitgebroken|op het voorschip|op het achterschip|op de terminal|op de steiger)
    - (brand|vuur|rook) in (de|het)? (stuurhut|stuurhuis|woning|roef|machinekamer|pompkamer|kombuis|keuken|hut|gang|voorpiek|vooronder|verblijf|kofferdam|voorschip|achterschip|ruim|tank)
    - (schip|boot|motor|generator|machinekamer|woning|keuken|kombuis|stuurhut|voorschip|achterschip|lading) (brandt|staat te branden|rookt)
    - (het brandt|t brandt|fikt|brandje|vlammen|steekvlam|vuurbal|vuurzee|vlam gevat|smeult|smeulen|aan het blussen)
    - (is|zie|zien|vuur|help) vuur
    - (brandlucht|schroeilucht|rookontwikkeling|machinekamerbrand|scheepsbrand|ruikt verbrand)
    - (zwarte|dikke|vol|overal|zie|komt) rook
    - rook (komt)? (uit|onder)
    - (brandalarm|brandmelder|rookmelder) (gaat|ging|is afgegaan|loeit)
    - (explosie|ontplof*|geëxplodeerd|explodeert|de lucht in gevlogen|de lucht in gegaan)
    - (enorme|harde|grote|geweldige) (knal|dreun)
    # In the water, or missing
    - (overboord|drenkeling*|verdrinkt|verdrinken|verdronken|verzuipt|verzuipen|te water geraakt)
    - in (het|t|de) (water|haven|kolk|kanaal|rivier|dok|plomp|tank|ruim) (gevallen|gesukkeld|gestort|gesprongen|gedonderd)
    - (iemand|man|vrouw|kind|matroos|stuurman|schipper|maat|deksman|machinist|collega|jongen|leerling|persoon|hij) (ligt|viel|drijft|is)? (in het water|te water)
    - tussen (de)? (wal|kade|kaai) en (het)? schip
    - (iemand|man|vrouw|kind|matroos|stuurman|schipper|maat|deksman|machinist|collega|jongen|leerling|persoon|hij|bemanningslid) (is|wordt)? (vermist|spoorloos|nergens te vinden|nergens meer)
    - (missen|mis) (een|de|onze|mijn) (man|matroos|stuurman|deksman|bemanningslid)
    # Collision, grounding and sinking
    - (aanvaring|botsing|gebotst|geramd|overvaren|lek gevaren|opengevaren|schade gevaren)
    - (zijn|ben|is|worden|werden|heeft ons) aangevaren
    - (brug|sluisdeur|sluis|pijler|kade|steiger|krib|dukdalf|remming|schip|jacht|boot|pont|duwbak|tanker|spoorbrug) (geraakt|aangevaren|geschampt)
    - (tegen|op) (de|een|het) (brug|sluisdeur|sluis|pijler|kade|steiger|krib|dukdalf|remming|schip|jacht|boot|pont|duwbak|tanker) (aan)? (geknald|geklapt|gebeukt)
    - tegen (de|een|het) (brug|sluisdeur|sluis|pijler|kade|steiger|krib|dukdalf|remming|schip|jacht|boot|pont|duwbak|tanker) (aan)? gevaren
    - (vastgevaren|gestrand|aan de grond gelopen|aan de grond gevaren|omhoog gevaren)
    - (zitten|zit|gelopen) (vast)? (aan de grond|op de stenen|op de krib|op een krib|op de rotsen|op de dam)
    - (we|wij|me|ik|schip|boot|hij|ze|gaan|gaat|aan het|aan t|an t) (zinken|zinkt|zink)
    - (schip|boot|jacht|bak|zijn) (is)? gezonken
    - (zinkende|slagzij|kapseis*|kapseiz*|gekapseisd|verlaten het schip|schip verlaten|gat in de romp|gat in de huid)
    - (maken|maakt|maak) (veel)? water
    - (machinekamer|voorpiek|voorschip|achterschip|schip|woning|ruim) (loopt vol|loopt onder|staat onder water|staat blank)
    - water (komt|stroomt|spuit) (naar)? binnen
    # Injury
    - (gewond*|zwaargewond*|bewusteloos|buiten kennis|buiten bewustzijn|buiten westen|niet aanspreekbaar|onwel|flauwgevallen)
    - (in elkaar gezakt|ineengezakt|reanim*|hartaanval|hartstilstand|hartinfarct|beroerte|hersenbloeding|geen hartslag)
    - (ademt niet|ademt nauwelijks|geen adem|bloedt|veel bloed|overal bloed|bekneld|brandwond*|geëlektrocuteerd|onderkoeld)
    - (pijn|druk) op (de|mijn|zijn|haar) borst
    - (been|arm|heup|nek|rug|enkel|pols) (is)? gebroken
    - van (de|een) (trap|ladder|steiger|loopplank) (af)? gevallen
    - (ongeluk|ongeval) (aan boord|aan dek|gehad|gebeurd)
    # Out of control
    - (stuurloos|onbestuurbaar|onmanoeuvreerbaar|op drift|losgeslagen|black out|drijven af|drijf af|drijven weg|anker krabt)
    - (roer|roeren|stuurwerk|besturing|voortstuwing|stuurmachine) (is|zijn)? (uitgevallen|weg|kwijt|geblokkeerd|reageert niet|doet niks|doet niets|doet het niet)
    - geen (roer|besturing|voortstuwing|controle) meer
    - (kan|kunnen|kunne|kenne|ken) (niet|nie|ni) (meer|mè|mee)? (sturen|stieren|afstoppen|uitwijken)
    - (motor|hoofdmotor|motoren) (is|zijn)? (uitgevallen|stilgevallen|afgeslagen|valt uit|viel uit)
  leak:
    - (lekt|lekken|lekkage|lekkages|lekje|lekkend|lekkende|gelekt|olielek|ladinglek|ladingincident|ladingverlies)
    - (een|klein|groot|flink) lek
    - (tank|leiding|slang|flens|pomp|afsluiter|pakking|koppeling) (is|zijn)? lek
    - lek (in|aan|bij) (de|een|het)? (tank|leiding|slang|flens|pomp|afsluiter|manifold|laadleiding)
    - (druppelt|druppelen|drupt|druipt|sijpel*|gutst|morsing|gemorst|morsen|gesmost|een spill)
    - (lekt|lekken|verliezen|verliest) gas olie (uit|op|in|bij|langs|aan)
    - (slang|laadslang|losslang|bunkerslang|leiding|pakking|darm) (is)? (geklapt|gebarsten|gesprongen|gescheurd|geknapt|losgeschoten)
    - (slangbreuk|leidingbreuk|overvuld|overvulling|olievlek|oliefilm|oliespoor|olievlies|polymeris*)
    - (tank|sloptank|lekbak) ... (overgelopen|loopt over|stroomt over)
    - (olie|gasolie|diesel|stookolie|product|lading|benzine|mazout) (op het water|in het water|op het dek|over het dek|buitenboord)
    - (olie|gasolie|diesel|product|lading|vloeistof) in de (kofferdam|ballasttank|zijtank|dubbele bodem|dubbele wand)
    - (verliezen|verliest|verlies) (wat)? (lading|product|olie|gasolie|diesel)
    - (niveau|peil) (in|van) (de)? tank ... (zakt|daalt)
    - (tankniveau|tankpeil) (zakt|daalt)
    - lading (wordt warm|wordt warmer|wordt heet|warmt op|schuimt|kookt|reageert)

harmless:
  # Gas oil written as two words, and the throttle
  - (ruik|ruikt|ruiken|stinkt|meet|meten|lekt|we lekken|wij lekken|verliezen|verliest|spuit) (hier)? (naar|wat|de)? gas olie
  - (meet|meten) gas vrij
  - gas (terug|eraf|erop|geven|gegeven|hendel)
  # The river: by sound, "Lek en" is "lekken"
  - (op|over|via|aan|naar|langs|van|vanaf|bij|richting) de Lek (en|en de|je|t)
  # Lamps that are lit, and fuel
  - (lampje|lamp|licht|lichtje|ledje|controlelampje|storingslampje|waarschuwingslampje|verlichting|toplicht|boordlicht|ankerlicht|heklicht|kegellicht|kachel) (van de|op de|voor de) (motor|generator|machinekamer|stuurhut|woning|keuken|lading) brandt
  - (lampje|lamp|licht|lichtje|ledje|controlelampje|storingslampje|waarschuwingslampje|verlichting|toplicht|boordlicht|ankerlicht|heklicht|kegellicht|kachel) in de (stuurhut|stuurhuis|woning|roef|machinekamer|pompkamer|kombuis|keuken|hut|gang|voorpiek|vooronder|verblijf|kofferdam) brandt
  - (lampje|lamp|licht|lichtje|ledje|controlelampje|storingslampje|waarschuwingslampje|verlichting|toplicht|boordlicht|ankerlicht|heklicht|kegellicht|kachel) (dat|die)? brandt (aan dek|aan boord|op het voorschip|op het achterschip)
  - (lampje|lamp|licht|lichtje|ledje|controlelampje|storingslampje|waarschuwingslampje|verlichting|toplicht|boordlicht|ankerlicht|heklicht|kegellicht|kachel) (dat|die)? brandt in de (stuurhut|stuurhuis|woning|roef|machinekamer|pompkamer|kombuis|keuken|hut|gang|voorpiek|vooronder|verblijf|kofferdam)
  - (er is|we hebben|wij hebben|ik heb|in|in de|het|t|schip|boot|motor|generator|lading) brand (stof|stoffen|blusser|blussers|oefening|pomp|slang)
  # Household drips
  - (kraan|kraantje|kraene|kroane|waterkraan|douche|wc|toilet|gootsteen|boiler|wasmachine|koelkast|dakraam|raam|afvoer) (in|van) de (kombuis|keuken|badkamer|douche|woning|roef|wc) (die)? (lekt|druppelt|drupt|is lek)
  - (kraan|kraantje|kraene|kroane|waterkraan|douche|wc|toilet|gootsteen|boiler|wasmachine|koelkast|dakraam|raam|afvoer) (lekt|druppelt|drupt) (een beetje|weer)? in de (kombuis|keuken|badkamer|douche|woning|roef|wc)
  - in de (kombuis|keuken|badkamer|douche|woning|roef|wc) (lekt|druppelt|drupt) (de|het|een) (kraan|kraantje|kraene|kroane|waterkraan|douche|wc|toilet|gootsteen|boiler|wasmachine|koelkast|dakraam|raam|afvoer)
  - (lekkende|lekke) (kraan|kraantje|kraene|kroane|waterkraan|douche|wc|toilet|gootsteen|boiler|wasmachine|koelkast|dakraam|raam|afvoer) in de (kombuis|keuken|badkamer|douche|woning|roef|wc)
  - (keukenkraan|keukenkraantje|kombuiskraan|waterkraan|douchekraan|douche|wc|toilet|gootsteen|wasmachine|koelkast|dakraam) (lekt|druppelt|drupt)
  - (lekkende|lekke) (keukenkraan|kombuiskraan|waterkraan|douchekraan|douche|wc|dakraam)
  # The start of "systeem"
  - (in|volgens|uit|van) het sist
  # Denials, which leave the rest of the sentence to decide
  - (niemand|geen) (is)? (gewond|gewonden)
  - geen (noodgeval|lekkage|lekkages)
  # Drills and figures of speech
  - (man)? overboord (oefening|geoefend|manoeuvre oefenen)
  - oefening man overboord
  - geen man overboord
  - (planning|schema|plan|plannen|boeking|eta|volgorde) (kan|moet|gaat|is|hebben we)? (maar|wel)? overboord
  - (kantoor|planning|politiek) is (volkomen|helemaal)? stuurloos
  - (feest|plan|vakantie|weekend) is in het water gevallen
  - maken water (tank|tanks)
  - (explosie veilig|explosie veilige|explosie vrij)
  # One letter away from an alarm word
  - (schip|boot|bak|zijn) (is)? gezonden

# Short cries that the recogniser listens out for, since a phrase of three words has no context to help it.
cries: [man overboord, brand aan boord, er is brand, gaslek aan boord, gas aan dek, we ruiken gas, we maken water,
  gaslek, ik ruik gas, we zinken, aanvaring, mayday, help help]

# Signs of distress. A caller who shows one and is not understood gets a person at once.
distress:
  - (help|hulp|dringend|spoed|paniek*|bang|gevaar|alarm|nood|foute boel|gaat mis|gaat fout|niet pluis|o god|godver*)
  - (kom snel|snel snel|schiet op|vertrouw het niet|ongeluk|ongeval|brand|vuur|rook|bloed|stinkt|stank|damp)

# Phrases that settle a request. Training text does the rest.
intents:
  human:
    - (doorverbind*|doorverbonden|doorschakel*|echt mens|echte mens|echte persoon|echt persoon|mens van vlees en bloed)
    - (verbind|verbindt|schakel) ... door
    - (planner|planning|dispatcher|bevrachter|medewerker|kapitein|een mens|een persoon) (even|willen|kunnen|te)? (spreken|aan de lijn|aan de telefoon)
    - (mag ik|geef|geef mij|geef me|liever|doe maar|doe mij|ik wil|graag) (even|maar)? (de|een) (planner|dispatcher|medewerker|mens|persoon)
    - (spreken|praten|klappen) met (de|een) (planner|planning|dispatcher|medewerker|mens|persoon)
    - met (de|een) (planner|dispatcher|medewerker|mens|persoon) (spreken|praten|klappen)
    - iemand (van de planning|van kantoor)? (spreken|willen spreken|kunnen spreken|aan de lijn|aan de telefoon)

# Phrases that the flow asks about.
cues:
  not_our_cargo:  # then the manifest says nothing about what is leaking
    - (buurman|buurschip|buren|ander schip|andere schip|andere tanker|naast ons|naast mij|langszij|voor ons|achter ons)
    - (klasse 2|klasse twee|gastanker|andere lading|weet niet wat|geen idee wat)
  a_lock:
    - (sluis|sluizen|schut*|sluistijd)
  second_thoughts:
    - (toch niet|wacht|oei|vergis*|bedoel*|klopt niet|verkeerd*)
  asks_the_plan:
    - (hoe laat|wanneer|welke tijd|wat is|wat was|wat staat|hoe staan|opzoeken|nakijken|weten)

# The line's own words, with what they mean. The recogniser favours them, and a language model is told them.
glossary:
  ADN: the rules for dangerous goods on inland waterways
  gaslek: gas leak
  gaslucht: smell of gas
  gasolie: gas oil, a class 3 liquid and not a gas
  gasvrij: certified free of gas
  ontgassen: to degas empty tanks, which is routine
  propaan: propane, class 2
  butaan: butane, class 2
  LPG: liquefied petroleum gas, class 2
  ammoniak: ammonia, class 2
  ethyleen: ethylene, class 2
  propyleen: propylene, class 2
  butadieen: butadiene, class 2
  vinylchloride: vinyl chloride, class 2
  benzeen: benzene, class 3
  methanol: methanol, class 3
  nafta: naphtha, class 3
  styreen: styrene, class 3
  natronloog: caustic soda, class 8
  lekkage: leak
  flens: flange
  afsluiter: valve
  manifold: where hoses and loading arms are connected
  overdrukventiel: pressure relief valve
  kofferdam: empty space that parts the cargo tanks from the rest of the ship
  sloptank: tank for cargo residues
  stuurhut: wheelhouse
  machinekamer: engine room
  gangboord: side deck
  voorpiek: forepeak
  boegschroef: bow thruster
  matroos: deckhand
  overboord: overboard
  aanvaring: collision
  slagzij: list to one side
  stuurloos: without steering
  marifoon: VHF radio
  verkeerspost: traffic control post
  schutting: passage through a lock
  opvarend: going upstream
  afvarend: going downstream
  Kreekrak: a lock
  Volkerak: a lock
  Hansweert: a lock
  Krammer: a lock
  Zandvliet: a lock
  Berendrecht: a lock
  Boudewijn: a lock
  Van Cauwelaert: a lock
  Kallo: a lock
  Kieldrecht: a lock
  Driel: a lock
  Amerongen: a lock
  Hagestein: a lock
  Ruhrschleuse: a lock
  Meiderich: a lock
  Oberhausen: a lock
  Gelsenkirchen: a lock
  Wanne-Eickel: a lock
  Herne-Ost: a lock
  Friedrichsfeld: a lock
  Hünxe: a lock
  Dorsten: a lock
  Flaesheim: a lock
  Ahsen: a lock
  Datteln: a lock

themes:
  gas:
    - (gas|gaas|propaan|butaan|isobutaan|lpg|lng|ammoniak|nh3|methaan|aardgas|autogas|vloeibaar gas|klasse 2|klasse twee)
    - (ethyleen|etheen|ethyleenoxide|propyleen|propeen|butadieen|buteen|butyleen|isobuteen|raffinaat|c4)
    - (vinylchloride|vcm|kooldioxide|koolzuur|co2|chloor|waterstof|acetyleen|stikstof|zwavelwaterstof|h2s)
  vapour:
    - (damp|dampen|dampt|doamp|wolk|wolke|wolkje|nevel|pluim|walm|waas|rijp|bevroren|ijsklomp)
  smell:
    - (ruik*|riek*|ruuk*|geroken|stink*|stienk*|stank|meurt|geur|reuk|luchtje|gaslucht|rotte eieren|chemisch*|prikken|hoesten|duizelig)
  detector:
    - (detector|gasdetect*|melder|gasmelder|gasmeter|explosiemeter|sensor|sensoren|snuffelaar|lel|ppm|piept|piepen|piepte|slaat uit|gaat af)
  escape:
    - (lekt|lekken|lekkage|lekje|een lek|is lek|ontsnapt|ontsnappe*|ontsnapping|vrijgekomen|komt vrij|verliezen|verliest|sist|sissen|gesis|blaast|blazen|fluit)
    - (spuit|drupt|druppel*|druipt|sijpel*|gutst|gemorst|morsing|overgelopen|loopt over|loopt eruit|plas|plasje|olievlek|gebarsten|gescheurd)
  cargo gear:
    - (tank|tanks|flens|leiding|slang|afsluiter|pakking|koppeling|ventiel|manifold|laadarm|pomp|kofferdam|lekbak|tankdeksel|dom)
  fire:
    - (brand|brande|branden|brandje|vuur|vlam|vlammen|fik|fikt|hens|rook|rookt|smeul*|blussen|vonken|gloei*|ontplof*|explosie|knal)
  in the water:
    - (overboord|te water|in het water|in t water|plomp|plons|drenkeling|verdrink*|verzuipt|verzuipen|zwemvest|reddingsvest|vermist|nergens)
  impact:
    - (aanvaring|aangevaren|geramd|geraakt|gebotst|botsing|geknald|overvaren|dreun|krib|pijler|aan de grond|vastgevaren|gestrand)
  sinking:
    - (zinken|zinkt|gezonken|slagzij|scheef|schuin|kapseiz*|kantel*|loopt vol|onder water|water maken|maken water|hozen|een gat)
  injury:
    - (gewond*|bloed|bloedt|bewusteloos|onwel|in elkaar gezakt|gevallen|ademt|pijn|borst|bekneld|vingers|ambulance|dokter|verbrand)
  control:
    - (roer|roeren|stuurwerk|besturing|sturen|stuurloos|voortstuwing|drift|drijven|dwars|losgeslagen|stilgevallen|afstoppen)
  plea:
    - (help|hulp|mayday|nood|noodgeval|levensgevaar|gevaar|dringend|paniek|brandweer|112|alarm)
  schedule:
    - (eta|aankomst*|aankomen|vertraging|later|eerder|uur|morgen|vanavond|planning|schema|beschikbaar|volgende reis|wachten)
    - (sluis|sluizen|sas|schutting|schutten|sluistijd|omboeken|verzetten|kolk|ligplaats)
  cargo and papers:
    - (gasolie|gas olie|diesel|mazout|stookolie|benzine|methanol|nafta|lading|geladen|laden|lossen|gelost|ton|tonnage|brandstof|bunkeren)
    - (laadbon|papieren|certificaat|gasvrij|ontgassen|manifest|un nummer|kegel|kegels|controleur|factuur)
  everyday:
    - (gas geven|gas terug|gas terugnemen|vol gas|gashendel|op de lek|aan de lek|lekkanaal|lekker|plek|lampje|kraantje|koelkast|wasmachine)
    - (radar|marifoon|ruitenwisser|monteur|onderhoud|werf|aflosser|verlof|drinkwater|boodschappen|oefening)
