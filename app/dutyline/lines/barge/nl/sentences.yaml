# Everything that the agent says. Numbers are written as they should sound.
# No sentence to the caller may hold a phrase that raises the alarm, because it can echo.
greeting: Automatische meldlijn. Zeg het maar.
greeting.recorded: Automatische meldlijn, met opname. Zeg het maar.
greeting.again: Zeg wat er is, of druk negen voor de planner.
more: Nog iets anders? Zeg ja of nee.
what_else: Zeg het maar.
connecting: Er heeft iemand opgenomen. Ik verbind u zo door.
goodbye: Goede vaart.

when: '{{ "Hoe laat wilt u schutten?" if is_request else "Hoe laat verwacht u aan te komen?" }}'
when.again: Zeg de tijd, zoals vijftien uur dertig.
time: Hoe laat precies?
time.again: Zeg de tijd, of toets die in vier cijfers.
read_back: >-
  {{ "U vraagt om te schutten" if is_request else "Aankomst" }} {{ "bij " ~ lock if lock }}
  {{ "om " ~ at | clock if at.date() == today else at | moment }}. Klopt dat?
read_back.again: "{{ at | moment }}. Zeg ja of nee, of druk één voor ja, twee voor nee."
noted: Dat staat op het planbord. Nog iets anders?
late: Dat is ruim na uw sluistijd.
# The agent only reads the lock plan, so it never says that a slot has been changed.
requested: Uw verzoek staat op het planbord. Het is pas geregeld als de planner het bevestigt. Nog iets anders?
plan: >-
  U staat bij {{ passage.lock }} gepland
  {{ "om " ~ passage.at | clock if passage.at.date() == today else "op " ~ passage.at | moment }}. Nog iets anders?
availability: Uw bericht over de beschikbaarheid staat op het planbord, voor de planner. Nog iets anders?
cargo: >-
  Volgens het systeem {{ "hebt u" if cargoes else "bent u leeg" }}
  {%- for each in cargoes %} {{ "en" if not loop.first }} {{ each.tonnes | round | int ~ " ton" if each.tonnes }}
  {{ each.name or "lading van klasse " ~ each.adn_class }}{% endfor %}. Klopt dat?
no_manifest: Ik kan uw lading nu niet nakijken.

# Asked while phones ring.
vessel: Hoe heet uw schip?
position: Waar bent u nu?

captain.ringing: Ik bel nu de kapitein. Waarschuw de verkeerspost via de marifoon, of bel 1 1 2.
captain.waiting: Ik blijf de kapitein bellen.
captain.unanswered: >-
  Er heeft nog niemand opgenomen. Waarschuw de verkeerspost via de marifoon, of bel 1 1 2. Ik blijf bellen.
spill.ringing: Ik bel nu de planner. Waarschuw de verkeerspost via de marifoon, of bel bij gevaar 1 1 2.
spill.waiting: Ik blijf bellen tot er iemand opneemt.
spill.unanswered: >-
  Er heeft nog niemand opgenomen. Waarschuw de verkeerspost via de marifoon, of bel 1 1 2. Ik blijf bellen.
planner.ringing: Ik bel nu de planner voor u.
planner.waiting: Ik blijf bellen tot er iemand opneemt.
planner.queued: De planner is in gesprek. Blijf aan de lijn.
planner.unanswered: Er heeft nog niemand opgenomen. Ik blijf bellen.

# What staff hear. An offer may end up in a voicemail box, so it says nothing about the caller.
captain.offer: Alarm op de meldlijn. Druk één om aan te nemen.
captain.offer_call_back: Alarm op de meldlijn. De schipper heeft opgehangen. Druk één om terug te bellen.
captain.offer_withheld: Alarm op de meldlijn. De beller heeft opgehangen en had geen nummer. Druk één voor de melding.
captain.acknowledged: Terugbellen kan niet. Het gesprek staat in het logboek.
captain.no_reply: De schipper neemt niet op. Het nummer is {{ number }}. Druk één om opnieuw te bellen.
spill.offer: Ladingincident op de meldlijn. Druk één om aan te nemen.
spill.offer_call_back: Ladingincident op de meldlijn. De schipper heeft opgehangen. Druk één om terug te bellen.
spill.offer_withheld: Ladingincident op de meldlijn. De beller had geen nummer. Druk één voor de melding.
spill.acknowledged: Terugbellen kan niet. Het gesprek staat in het logboek.
spill.no_reply: De schipper neemt niet op. Het nummer is {{ number }}. Druk één om opnieuw te bellen.
planner.offer: Oproep van de meldlijn. Druk één om aan te nemen.
# After accepting. Pressing 1 again skips it.
briefing: >-
  {{ notes.barge.name if notes.barge else notes.vessel or "Onbekend schip" }}
  {{- " meldt: " ~ notes.report if notes.report and (notes.alarm or not notes.late) }}.
  {% if notes.late %} Komt pas {{ notes.late.at | moment }} bij {{ notes.late.lock }}. {% endif %}
  {% if notes.position %} Positie: {{ notes.position }}. {% endif %}
  {% if notes.load %}
  {% if notes.minutes_old %} Niet bevestigd,
  {{ notes.minutes_old ~ " minuten" if notes.minutes_old < 120 else notes.minutes_old // 60 ~ " uur" }} oude lading,
  van {{ notes.load.read_at | day }}:
  {% else %} Lading: {% endif %}
  {% for each in notes.load.cargoes %}
  {{ each.tonnes | round | int ~ " ton" if each.tonnes }} {{ each.name or "" }}, klasse {{ each.adn_class or "onbekend" }}.
  {% else %} leeg. {% endfor %}
  {% else %} Lading onbekend. {% endif %}
  {% if notes.barge and notes.barge.passages %}
  Gepland: {{ notes.barge.passages[0].lock }}, {{ notes.barge.passages[0].at | moment }}.
  {% elif notes.barge %} {{ "Sluisplan onbekend." if notes.barge.passages is none else "Geen sluis gepland." }}
  {% endif %}

# Texts. They go through an outside gateway, so they hold none of the caller's words.
captain.text: &text >-
  Meldlijn: alarm van {{ notes.barge.name if notes.barge else "een onbekend schip" }} is nog door niemand aangenomen.
  Neem op en druk 1{{ ", of bel " ~ number if number }}.
spill.text: *text
captain.reminder: &reminder >-
  Meldlijn: het incident van {{ notes.barge.name if notes.barge else number or "een onbekend schip" }} is
  {{ minutes }} minuten oud. Is het bij de autoriteiten gemeld?
spill.reminder: *reminder
