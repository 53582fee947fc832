# Dutch phrases of the port line. They apply whatever language the call is in. Model-written.
#
#   (this|that)  one of these        (this)?  may be left out
#   word*        any ending          ...      up to four words of any kind
#
# Every intent that matches is reported, and the one listed first wins. So keep a rule from firing on a question of
# another kind, in any of the line's languages, and leave loose wordings to the training text.
# Themes fire nothing by themselves. They tell the classifier which words mean much the same, in every language.

fillers: [euh, eh, uh, ehm, uhm, even, effe, eigenlijk, nu, nou, toch, maar, wel, ook, al, eens, dus, precies, ongeveer,
  graag, misschien, inmiddels, ondertussen]

alarms: {}

intents:
  dangerous_goods:
    - gevaarlijke (stof|stoffen|goederen|lading|vracht)
    - (gevarenklasse*|gevaarsetiket*|gevarenkaart|veiligheidsinformatieblad*|veiligheidsblad*|verpakkingsgroep|vlampunt)
    - (ADR|IMDG|DGD|MSDS|UN nummer|UN nummers|VN nummer)
    - (IMO|ADN) (verklaring|klasse|lading|document|papieren|container|bak)
  transit:
    - (T1|T2|T2L|NCTS)
    - (de|een|mijn|onze|die) (T|tee) (één|twee)
    - (transitdocument*|transitaangifte*|transitpapier*|douanetransit|douanevervoer|uniedouanevervoer|douaneverband)
    - (doorvoerdocument*|doorvoeraangifte*|doorvoerpapier*|TIR carnet|ATA carnet|kantoor van bestemming)
  invoice:
    - (demurrage|staangeld|overliggeld|liggeld|opslagkosten|creditnota*|creditfactuur|crediteren|aanmaning|gefactureerd)
    - (factuur|facturen|rekening|nota) (klopt niet|kloppen niet|is fout|is te hoog|betwisten)
    - (over|betwist|foute|verkeerde|dubbele|onjuiste) (de|een|die|jullie|uw)? (factuur|facturen|rekening|nota)
    - (in rekening gebracht|dubbel betaald|te veel betaald|doorbelast|aangerekend)
  human:
    - (doorverbinden|doorschakelen|echt mens|echte persoon|echt persoon)
    - (verbind|verbindt|schakel|zet) (u)? (me|mij|ons) door
    - (medewerker|mens|persoon|iemand|planner|planning|dispatcher|balie) (te|willen|kunnen)? (spreken|praten)
    - (mag ik|geef me|geef mij|liever|doe maar|ik wil) (de|een) (medewerker|mens|persoon|planner|dispatcher|balie)
    - (wil|mag ik|kan ik) iemand aan de (lijn|telefoon)
  lane:
    - (welke|welk|wat voor) (baan|rijbaan|rijstrook|strook|rij|lane|poort|gate|ingang|inrit|terminal)
    - (welke|welk) (ligplaats|schap|kade|kaai|steiger|dok|slot|venster|tijdblok)
    - (tijdslot|tijdvenster|afhaalslot|afhaalvenster|slottijd|baannummer|poortnummer)
    - (en|wat is) (de|het|mijn) (baan|rijstrook|lane|gate|poort|ligplaats|schap|slot) (graag|alstublieft|voor|van)
    - (hoe laat|wanneer) is (mijn|ons) (slot|venster)
    - waar moet (ik|de chauffeur) (heen|naartoe|zijn|wezen|me melden)
  eta:
    - (wat is de|en de|nieuwe|actuele) (ETA|aankomsttijd|aankomstdatum|lostijd|losdatum)
    - (ETA|aankomsttijd|aankomstdatum|lostijd|losdatum) (van|voor|graag|alstublieft)
    - verwachte (aankomst|aankomsttijd)
    - (wanneer|hoe laat) ... (gelost|de los|aankomt|binnenkomt|binnenloopt|arriveert|arriveren)
    - (wanneer|hoe laat) (komt|loopt) (hij|ie|die|het schip|de boot|de container|de zending|mijn container|mijn zending) (aan|binnen)
  status:
    - status van (de|mijn|onze|die|deze)? (zending|container|lading|CMR)
    - (douanestatus|status graag|status alstublieft|en de status|afhaalklaar)
    - (is|zijn|of) ... (vrijgegeven|ingeklaard|uitgeklaard|gedouaneerd)
    - (is|of) (hij|ie|die|de container|de zending) (vrij|door de douane)
    - waar (is|zit) (mijn|onze) (zending|container|lading|vracht)

# The caller turns to another consignment.
cues:
  change:  # the agent only reads, so the desk takes these
    - (verzetten|verplaatsen|wijzigen|veranderen|annuleren|omboeken|boeken)
  another:
    - (de andere|die andere|de tweede|de volgende|eindigt op|eindigt|van vorige week)
    - (nog een|andere|volgende|tweede|derde) (zending|container|CMR|bak|box|vracht|lading|referentie|dossier|vrachtbrief)
    - (nog een|ander|volgend|volgende|tweede) (nummer|containernummer|CMR nummer)
    - (nog eentje|heb er nog een|de volgende graag|en de volgende|en die andere|voor die andere|nu de volgende)

# Signs of an emergency. A caller who shows one and is not understood gets a person at once.
distress:
  - (brand|brandt|brandweer|in de fik|vuur|vlammen|rook|explosie|ontploft|ontploffing)
  - (gewond|gewonde|gewonden|hij bloedt|ze bloedt|ik bloed|bewusteloos|bekneld|onwel|ademt niet|hartaanval|ambulance|ziekenwagen)
  - (ongeluk|ongeval|aanrijding|aangereden|gekanteld|omgevallen|in het water gevallen|noodgeval|help mij|help me)
  - (lek|lekt|lekken|lekkage|gaslek|gaslucht|giftige damp*)
  - (mensen|iemand) ... in (de|een) container

themes:
  release:
    - (vrij|vrijgave|vrijgegeven|vrijgesteld|vrijstelling|vrijgemaakt|groen licht|afhaalklaar|gereed|beschikbaar|wegvoering)
    - (status|stand van zaken|blokkade|geblokkeerd|vastgehouden|tegengehouden)
  customs:
    - (douane|inklar*|ingeklaard|uitgeklaard|gedouaneerd|invoeraangifte|scan|controle|inspectie|keuring)
  place and slot:
    - (baan|rijbaan|rijstrook|strook|rij|poort|ingang|inrit|slagboom|ligplaats|schap|kade|kaai|steiger|dok|laadplek)
    - (tijdslot|tijdvenster|venster|tijdblok|afhaalslot|slottijd)
  arrival:
    - (aankomst*|aankomt|aankomen|arriv*|binnenkom*|binnenlo*|gelost|lossen|lossing|de los|lostijd|losdatum|van boord)
    - (vertraging|vertraagd|verlaat|op schema|verwachten|verwachte|verwachting)
  hazard:
    - (gevaarlijk*|gevaren*|brandba*|giftig*|bijtend*|explosieven|radioactie*|chemi*|lithium*|vuurwerk|gasfles*|klasse)
  transit papers:
    - (doorvoer*|douanevervoer|gezuiverd|aangezuiverd|zuiver*|aanzuiver*|begeleidingsdocument|zekerheid|borg|douanezegel)
  money:
    - (factu*|rekening|nota|betal*|betaald|bedrag|kosten|euro|geld|btw|toeslag|staangeld|incasso*|boekhouding|credit*)
  person:
    - (medewerk*|mens|persoon|iemand|collega|planner|balie|leidinggevende|contactpersoon|klantenservice|spreken|praten)

# The line's own words, with what they mean. The recogniser favours them.
glossary:
  loods: warehouse or pilot
  schap: berth
  de los: discharge time
  bak: container
  ligplaats: berth
  kaai: quay
  rijstrook: lane
  tijdslot: time slot
  ingeklaard: cleared by customs
  gedouaneerd: cleared by customs
  vrijgegeven: released
  vrijstelling: release by the shipping line
  wegvoering: release by customs
  uithalen: pick up
  gelost: discharged
  lichter: barge
  rederij: shipping line
  vrachtbrief: consignment note
  staangeld: demurrage charges
  aanzuiveren: close a transit document
  Maasvlakte: port area in Rotterdam
