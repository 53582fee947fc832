# Everything that the agent says in Dutch. The site's clinical lead approves the crisis sentences.
# Numbers are written as they should sound. No sentence may hold a phrase that raises the alarm, because it can echo.
greeting: U spreekt met de automatische assistent van de praktijk. Druk negen voor een medewerker. Waarmee kan ik u helpen?
greeting.again: Zeg gerust waarvoor u belt, of druk negen voor een medewerker.
birth_date: Wat is uw geboortedatum?
birth_date.again: Zeg uw geboortedatum met het jaar, of toets dag, maand en jaar in acht cijfers.
when: Wanneer wilt u komen?
when.again: Zeg een dag en een uur, of toets dag en maand in vier cijfers.
day: Op welke dag?
day.again: Zeg een datum, of toets dag en maand in vier cijfers.
time: Hoe laat?
time.again: Zeg het uur, of toets het in vier cijfers.
read_back: U wilt komen op {{ date | day }} om {{ time | clock }}. Klopt dat?
read_back.again: "{{ date | day }} om {{ time | clock }}. Zeg ja of nee, of druk één voor ja, twee voor nee."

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

# What staff hear. An offer may end up in a voicemail box, so it says nothing about the caller.
crisis.offer: Dringende oproep van de praktijklijn. Druk één om aan te nemen.
crisis.offer_call_back: Dringende oproep van de praktijklijn. De beller heeft opgehangen. Druk één om terug te bellen.
crisis.offer_withheld: >-
  Dringende oproep van de praktijklijn. De beller heeft opgehangen en had geen nummer. Druk één om te bevestigen.
crisis.acknowledged: Bevestigd. Terugbellen kan niet. Het gesprek staat in het logboek.
crisis.no_reply: De beller neemt niet op. Het nummer is {{ number }}. Druk één om opnieuw te bellen.
reception.offer: Oproep van de praktijklijn. Druk één om aan te nemen.
# After accepting. Pressing 1 again skips it.
briefing: >-
  De beller {{ {"book": "wil een afspraak", "reschedule": "wil verzetten", "cancel": "wil annuleren",
  "payment": "heeft een vraag over geld"}.get(request, "heeft een vraag") }},
  en gaf als geboortedatum {{ born | birth_date }}.
  {% if old %} Het gaat over {{ old | day }}. {% endif %}
  {% if date %} Gevraagd: {{ date | day }} om {{ time | clock }}. {% endif %}
