# Everything that the agent says in Dutch. The site's clinical lead approves the crisis sentences.
# Numbers are written as they should sound. No sentence may hold a phrase that raises the alarm, because it can echo.
greeting: U spreekt met de automatische assistent van de praktijk. Druk negen voor een medewerker. Waarmee kan ik u helpen?
again: Zeg gerust waarvoor u belt, of druk negen voor een medewerker.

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
