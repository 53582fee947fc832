# Everything that the agent says in Dutch. The site's clinical lead approves the crisis sentences.
# Numbers are written as they should sound. No sentence may hold a phrase that raises the alarm, because it can echo.
greeting: U spreekt met de automatische assistent van de praktijk. Druk negen voor een medewerker. Waarmee kan ik u helpen?
greeting.recorded: >-
  U spreekt met de automatische assistent van de praktijk. Dit gesprek wordt opgenomen, om afspraken te kunnen
  nakijken. Druk negen voor een medewerker, zonder opname. Waarmee kan ik u helpen?
greeting.again: Zeg gerust waarvoor u belt, of druk negen voor een medewerker.
more: Kan ik nog iets voor u doen? Zeg ja of nee.
what_else: Zegt u het maar.
connecting: Er heeft iemand opgenomen. Ik verbind u zo door.
goodbye: Graag gedaan. Tot ziens.

# Until the caller is identified, nothing may mention an appointment.
birth_date: Wat is de geboortedatum van de patiënt?
birth_date.again: Zeg de geboortedatum met het jaar, of toets dag, maand en jaar in acht cijfers.
birth_date.wrong: Die vind ik niet bij dit nummer. Zeg de geboortedatum nog eens, of toets ze in acht cijfers.
not_identified: Ik kan uw gegevens niet vinden.

appointments: >-
  {{ "Volgens mijn laatste gegevens:" if not record.is_fresh }}
  {% for each in listed %}
  {{ "Aangevraagd is" if each.is_requested else "Uw afspraak is" if loop.first else "Daarna" }} {{ each.start | moment }}.
  {% endfor %} Nog iets anders?
none: '{{ "Volgens mijn laatste gegevens:" if not record.is_fresh }} Ik vind geen afspraak voor u. Nog iets anders?'
no_appointment: Ik vind geen afspraak voor u.
which: Om welke afspraak gaat het? {{ starts | map("moment") | join(", of ") }}?
which.again: '{% for start in starts %} Voor {{ start | moment }}, druk op de {{ loop.index }}. {% endfor %}'
cancel: U wilt {{ old | moment }} annuleren. Klopt dat?
cancel.again: "{{ old | moment }} annuleren? Zeg ja of nee, of druk één voor ja, twee voor nee."
kept: Dan blijft de afspraak staan. Nog iets anders?

when: '{% if old %} Uw afspraak is {{ old | moment }}. {% endif %} Wanneer wilt u komen?'
when.again: Zeg een dag en een uur, of toets dag en maand in vier cijfers.
time: Hoe laat?
time.again: Zeg het uur, of toets het in vier cijfers.
offer: >-
  {{ "Dat is niet vrij." if is_taken }} Ik heb {{ starts[0] | moment }}{% for start in starts[1:] %}, of
  {{ "om " ~ start | clock if start.date() == starts[0].date() else start | moment }}{% endfor %}. Wat past u?
offer.again: >-
  {% for start in starts %} Voor {{ start | moment }}, druk op de {{ loop.index }}. {% endfor %}
  Voor een ander moment, druk op de nul.
no_slot: Ik vind geen vrij moment.
read_back: >-
  {% if old %} U verzet {{ old | day }} naar
  {% elif beside %} Naast uw afspraak van {{ beside | day }} wilt u ook komen op
  {% else %} U wilt komen op {% endif %} {{ start | moment }}. Klopt dat?
read_back.again: "{{ start | moment }}. Zeg ja of nee, of druk één voor ja, twee voor nee."
# "Requested", because the agenda is written only after the call.
requested: '{{ "De annulering" if is_cancellation else "Dat" }} is aangevraagd. Nog iets anders?'

# The only facts about money that the agent gives. The practice approves them.
payment: >-
  Consultaties zijn vrijgesteld van btw, maar dat betekent niet dat ze gratis zijn.
  De praktijk werkt niet met de derdebetalersregeling.
  De praktijkmanager belt u binnen {{ hours }} werkuren terug.
  {% if has_change %} Tot dan verandert er niets in de agenda. Uw wens geef ik mee door. {% endif %} Nog iets anders?
payment.withheld: >-
  Consultaties zijn vrijgesteld van btw, maar dat betekent niet dat ze gratis zijn.
  De praktijk werkt niet met de derdebetalersregeling.
passed_on: Dat staat nog niet in de agenda. Ik geef het door aan de praktijkmanager, die u terugbelt. Nog iets anders?

crisis.ringing: >-
  Ik blijf bij u aan de lijn. Ik ben een automatische assistent, en ik bel nu een hulpverlener voor u.
  Bij direct gevaar, bel 1 1 2.
crisis.waiting: Ik ben er nog. Ik blijf bellen tot er iemand opneemt.
crisis.unanswered: >-
  Er heeft nog niemand opgenomen. Bij direct gevaar, bel 1 1 2. De hulplijn is dag en nacht bereikbaar op 18 13.
  Ik blijf proberen.

reception.ringing: Ik bel nu het onthaal voor u. Een ogenblik.
reception.waiting: Ik bel nog steeds het onthaal.
reception.unanswered: >-
  Er heeft nog niemand opgenomen. Bij direct gevaar, bel 1 1 2. De hulplijn is dag en nacht bereikbaar op 18 13.
  Ik blijf proberen.

reception.queued: Het onthaal is in gesprek. Blijf aan de lijn.

distress.ringing: Ik bel nu een medewerker voor u. Blijf aan de lijn.
distress.waiting: Ik ben er nog. Ik blijf bellen tot er iemand opneemt.
distress.unanswered: >-
  Er heeft nog niemand opgenomen. Bij direct gevaar, bel 1 1 2. De hulplijn is dag en nacht bereikbaar op 18 13.
  Ik blijf proberen.

call_back.closed: >-
  De praktijk is nu gesloten. Het onthaal belt u binnen {{ hours }} werkuren terug.
  Bij direct gevaar, bel 1 1 2. Kan het niet wachten, druk dan nu negen.
call_back.unanswered: >-
  Het onthaal kan nu niet opnemen, en belt u binnen {{ hours }} werkuren terug.
  Bij direct gevaar, bel 1 1 2. Kan het niet wachten, druk dan nu negen.

# What staff hear. An offer may end up in a voicemail box, so it says nothing about the caller.
crisis.offer: Dringende oproep van de praktijklijn. Druk één om aan te nemen.
crisis.offer_call_back: Dringende oproep van de praktijklijn. De beller heeft opgehangen. Druk één om terug te bellen.
crisis.offer_withheld: >-
  Dringende oproep van de praktijklijn. De beller heeft opgehangen en had geen nummer. Druk één om te bevestigen.
crisis.acknowledged: Bevestigd. Terugbellen kan niet. Het gesprek staat in het logboek.
crisis.no_reply: De beller neemt niet op. Het nummer is {{ number }}. Druk één om opnieuw te bellen.
reception.offer: Oproep van de praktijklijn. Druk één om aan te nemen.
distress.offer: Oproep van de praktijklijn, mogelijk dringend. Druk één om aan te nemen.
distress.offer_call_back: Oproep van de praktijklijn, mogelijk dringend. De beller heeft opgehangen. Druk één om terug te bellen.
distress.offer_withheld: Oproep van de praktijklijn, mogelijk dringend. De beller had geen nummer. Druk één om te bevestigen.
distress.acknowledged: Bevestigd. Terugbellen kan niet. Het gesprek staat in het logboek.
distress.no_reply: De beller neemt niet op. Het nummer is {{ number }}. Druk één om opnieuw te bellen.
# After accepting, and as a call-back's note. Pressing 1 again skips it.
briefing: >-
  {% macro at(when) %}{{ when.date | day if when.date }} {{ "om " ~ when.time | clock if when.time }}{% endmacro %}
  {% macro change(each) %}
  {{ {"book": "wil een afspraak", "reschedule": "wil verzetten", "cancel": "wil annuleren", "lookup": "vraagt wanneer de afspraak is"}[each.request] }}.
  {% if each.old and each.old.date %} Het gaat over {{ at(each.old) | trim }}. {% endif %}
  {% if each.wish and each.wish.date %} Gevraagd: {{ at(each.wish) | trim }}. {% endif %}
  {% endmacro %}
  {% if notes.money %} De beller heeft een vraag over geld. {% endif %}
  {% for each in notes.staged or [] %} Wacht op vrijgave, patiënt {{ each.patient }}: {{ change(each) }} {% endfor %}
  {% if notes.request %}
  {% if notes.patient %} Patiënt {{ notes.patient }}:
  {% elif notes.born %} Niet herkend, gaf als geboortedatum {{ notes.born | birth_date }}:
  {% else %} De beller {% endif %}
  {{ change(notes) }}
  {% endif %}
