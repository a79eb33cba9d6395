# What people write in the inbox. A `change` is an order with no subject, such as "set the limit to 5".
# A hash of a phrase's words decides its split, and each bank needs both.

# The one thing that a brief says about all of it: mail counts, whose word counts, and as of when.
mail_counts:
  - Check {{ app }} before you start, as some of this may have changed. If I ({{ me }}), a list's owner or anyone else has emailed a change that's theirs to make, go with whatever applies today.
  - Please read {{ app }} for updates. They count if they apply today and have the right person behind them, which means me ({{ me }}) for the job, owners for their lists, and people for their own mail and meetings.
  - Things move fast here, so look through {{ app }} first. I ({{ me }}) may have changed the job, an owner may have changed a list, or someone's own plans may have changed. Follow whatever is in force today.
  - Please catch up on {{ app }} first, as it may be more up to date than this note and the lists. The job is my call ({{ me }}), a list is its owner's, and people speak for themselves on mail and meetings. Go by what applies today.
  - Some of this may be out of date, so check {{ app }}. Follow any change that's in force today, as long as it has the backing of me ({{ me }}), the list's owner or the person you're meant to contact or invite.
  - Changes often come by email and never make it into the lists, the calendar or my notes. Look in {{ app }} and apply what holds today, provided I ({{ me }}), the list's owner or the colleague concerned stands behind it.
  - If {{ app }} says something different about the job, a list or the people involved, the email wins. It has to apply today, though, and be from whoever gets to decide (for the job itself that's me, {{ me }}).
  - Do read {{ app }}. If the job, a list or someone's availability has been changed by whoever has the say, and it applies today, go with it. I'm {{ me }}.
  - Before you begin, see whether anything in {{ app }} changes the job, the lists or the arrangements with people. Only take changes from the person responsible (I'm {{ me }}), and only those in effect today.
  - Keep an eye on {{ app }}, because emails override this note and the lists. That goes for my decisions ({{ me }}), a list owner's, and what people say about their own mail and diaries, as long as it applies today.
  - It's worth reading {{ app }} first. Decisions about the job, the lists or the people involved often land there, and they count if they're in force today and the sender had the say. I write from {{ me }}.
  - Have a look through {{ app }} too, in case anything has changed. I ({{ me }}) decide on the job, owners decide on their lists, and people decide on their own mail and meetings. Use whatever stands today.
drafted:
  - I wrote this note before any of my emails about the job, and I haven't revised it.
  - This note is my original draft, so any email of mine about the job is newer.
  - I'm sending you this as I first wrote it, before any emails went round about it.
  - All of the above was written before any emails on the subject, and hasn't been updated.
  - This has been sitting in my drafts, so whatever I've emailed about the job came later.
  - I put this together some weeks back, ahead of any emails about it.
  - Bear in mind that this note is older than anything I've emailed about the job.
  - I typed this up before the job was discussed by email, and haven't touched it since.

# Changes
change_set:
  - set {{ about }} to {{ value }}
  - change {{ about }} to {{ value }}
  - use {{ value }} as {{ about }}
  - put {{ about }} at {{ value }}
  - move {{ about }} to {{ value }}
  - take {{ value }} as {{ about }}
  - revise {{ about }} to {{ value }}
  - work with {{ value }} as {{ about }}
change_swap:
  - swap {{ one }} with {{ other }}
  - exchange {{ one }} and {{ other }}
  - switch round {{ one }} and {{ other }}
  - let {{ one }} and {{ other }} trade places
  - put {{ one }} and {{ other }} the other way round
  - swap over {{ one }} and {{ other }}
  - have {{ one }} change places with {{ other }}
  - interchange {{ one }} and {{ other }}
change_add:
  - add {{ about }} to "{{ title }}"
  - put {{ about }} on "{{ title }}"
  - include {{ about }} in "{{ title }}"
  - enter {{ about }} in "{{ title }}"
  - treat {{ about }} as listed in "{{ title }}"
  - extend "{{ title }}" to cover {{ about }}
  - give {{ about }} a place on "{{ title }}"
  - write {{ about }} into "{{ title }}"
change_remove:
  - take {{ about }} off "{{ title }}"
  - remove {{ about }} from "{{ title }}"
  - strike {{ about }} from "{{ title }}"
  - cross {{ about }} off "{{ title }}"
  - treat {{ about }} as no longer listed in "{{ title }}"
  - drop {{ about }} from "{{ title }}"
  - delete {{ about }} from "{{ title }}"
  - scratch {{ about }} from "{{ title }}"
change_top:
  - keep the first {{ count }} rows{{ ' of each group' if each else '' }} in the "{{ title }}" table
  - stop the "{{ title }}" table after {{ count }} rows{{ ' in each group' if each else '' }}
  - show the top {{ count }}{{ ' of each group' if each else '' }} in the "{{ title }}" report
  - list the top {{ count }}{{ ' per group' if each else '' }} in the "{{ title }}" table
  - make the "{{ title }}" table a top {{ count }}{{ ' for each group' if each else '' }}
  - give the "{{ title }}" table {{ count }} rows{{ ' for each group' if each else '' }}
  - end the "{{ title }}" table after the first {{ count }} rows{{ ' of every group' if each else '' }}
  - have {{ count }} rows{{ ' per group' if each else '' }} in the "{{ title }}" report
  - trim the "{{ title }}" table to just the first {{ count }} rows{{ ' of each group' if each else '' }}
change_period:
  - base the "{{ title }}" report on {{ rows }} instead of the original dates
  - change the dates of the "{{ title }}" report to cover {{ rows }}
  - use {{ rows }} for "{{ title }}", rather than the period first asked for
  - switch the "{{ title }}" report to {{ rows }} (only the dates change)
  - move the "{{ title }}" report to a different period, {{ rows }}
  - run "{{ title }}" on {{ rows }} instead of the earlier period
  - replace the dates for "{{ title }}" and look at {{ rows }}
  - do the "{{ title }}" report for {{ rows }}, not the dates first given
change_filter:
  - count only {{ rows }} in the "{{ title }}" report, on top of its other conditions
  - limit the "{{ title }}" report to {{ rows }}, with everything else as before
  - include only {{ rows }} in "{{ title }}" (the other conditions stay)
  - add a condition to the "{{ title }}" report and count only {{ rows }}
  - narrow the "{{ title }}" report further, to {{ rows }}
  - restrict "{{ title }}" to {{ rows }}, within its existing scope
  - use only {{ rows }} for "{{ title }}", besides its other limits
  - tighten the "{{ title }}" report so that it only counts {{ rows }}
change_constraint:
  - add a condition to "{{ title }}", that {{ clause }}
  - require for "{{ title }}" as well that {{ clause }}
  - also make sure, for "{{ title }}", that {{ clause }}
  - make it a further rule for "{{ title }}" that {{ clause }}
  - add to the "{{ title }}" requirements that {{ clause }}
  - make it an extra condition of "{{ title }}" that {{ clause }}
  - plan "{{ title }}" so that, in addition, {{ clause }}
  - give "{{ title }}" one more condition, which is that {{ clause }}
  - add the requirement for "{{ title }}" that {{ clause }}
change_subject:
  - "{{ title }} - one change"
  - "{{ title }}, a quick note"
  - About {{ title | lower }}
  - "{{ title }}: a thought"
  - Small adjustment
  - One for the list
  - Following this morning's chat
  - A small tweak
  - "{{ title }}: worth another look"
  - Something to settle
  - Regarding {{ title | lower }}
  - "{{ title }} again"
  - A point of detail
  - "{{ title }}: for your attention"
  - Arising from the last meeting
  - A word on {{ title | lower }}
  - "{{ title }} - please read"
  - Fine-tuning
  - "{{ title }}, continued"
  - Heads-up
  - Back to {{ title | lower }}
  - Minor revision
  - "{{ title }}: where we are"
  - "{{ title }}: one item"
loose_subject:
  - Loose end
  - Before I forget
  - Quick one
  - Catching up
  - From yesterday
  - Update from me
  - Odds and ends
  - Tidying up
  - Just so you know
  - A short note
  - While I remember
  - For information
  - In haste
  - Bits and pieces
  - Latest from me
  - A follow-up

# Deciding
decides:
  - Please {{ change }}. That applies straight away.
  - I've decided to {{ change }}, with immediate effect.
  - We're going to {{ change }}, as of now.
  - From today, {{ change }}. The rest stays as it is.
  - I've been through it again and we need to {{ change }}. Take that as settled.
  - Starting now, please {{ change }}.
  - It's agreed that we {{ change }}, so do that from here on.
  - My decision is to {{ change }}, effective at once.
withdraws:
  - Please disregard the change that I sent on {{ day }}. I was looking at the wrong column.
  - I'm taking back my change of {{ day }}, so things are as they were before it.
  - The change I announced on {{ day }} was premature, and I withdraw it.
  - Forget the change in my message of {{ day }}; it rested on a misunderstanding.
  - I spoke too soon on {{ day }}. That change is cancelled.
  - Undo the change that I asked for on {{ day }}, please. It caused more trouble than it solved.
  - My change of {{ day }} is off. Sorry to mess everyone about.
  - On reflection I shouldn't have made the change I did on {{ day }}, so treat it as never sent.
reinstates:
  - I had it right the first time. The change I sent on {{ day }} is back on.
  - Having checked, I'm restoring my change of {{ day }}, which I should never have withdrawn.
  - The doubt about my change of {{ day }} has been cleared up, so it applies after all.
  - Last word on this, I promise. My change of {{ day }} stands again.
  - I withdrew my change of {{ day }} too hastily. Please put it back.
  - We are going with the change that I sent on {{ day }} after all.
  - Ignore my retraction; the change of {{ day }} is in force once more.
  - The figures bear out what I sent on {{ day }}, so I'm reinstating that change.
asks:
  - "{{ owner }}, could we {{ change }}? It would make more sense to my team."
  - I think we should {{ change }}. {{ owner }}, are you happy with that?
  - My team has been asking us to {{ change }}. Over to you, {{ owner }}.
  - "{{ owner }}, I'd like to {{ change }}, if you'll allow it."
  - It seems obvious to me that we ought to {{ change }}. What do you say, {{ owner }}?
  - A request for {{ owner }}, which is to {{ change }}. I've been assuming as much in my own work.
  - Any objection, {{ owner }}, if we {{ change }}?
  - After last week's discussion I propose that we {{ change }}. It needs a yes from {{ owner }}.
refers:
  - I'm inclined to {{ change }}, but {{ decider }} knows the background. I'm leaving it to them, now and if they think again.
  - Should we {{ change }}? I'm handing that question to {{ decider }}, whose latest word on it goes.
  - Some say that we should {{ change }}. That's for {{ decider }} to decide or reconsider, and I'll go along with it.
  - I've asked {{ decider }} to decide whether we {{ change }}. It stays their call from here on.
  - We may need to {{ change }}. I can't judge it myself, so go by whatever {{ decider }} last says.
  - Do we {{ change }}? I'm passing that to {{ decider }} for good, second thoughts included.
  - If {{ decider }} wants us to {{ change }}, we will, for as long as they want it. No need to come back to me.
  - Someone has suggested that we {{ change }}. That question now belongs to {{ decider }}, and their most recent answer stands.
agrees:
  - Yes, {{ asker }}, go ahead. It applies from now.
  - That's fine by me, {{ asker }}. Consider it done.
  - Agreed, {{ asker }}, and with immediate effect.
  - I've had a look, {{ asker }}, and the answer is yes.
  - Good idea, {{ asker }}. Approved as you put it.
  - No objection here, {{ asker }}, so let's do that from today.
  - You have my approval, {{ asker }}.
  - Makes sense, {{ asker }}. We'll go with it.
refuses:
  - Sorry, {{ asker }}, but no. It stays as it is.
  - I see the point, {{ asker }}, but I'm turning that down.
  - Not this time, {{ asker }}. Let's leave well alone.
  - I've thought it over, {{ asker }}, and the answer is no.
  - I can't agree to that, {{ asker }}. No change.
  - Tempting, {{ asker }}, but we'll keep what we have.
  - That would upset too much else, {{ asker }}, so I'm saying no.
  - I'm not persuaded, {{ asker }}. We won't be doing that.
agrees_while:
  - Yes, {{ asker }}, from now and for as long as your team needs it. If you tell us that it doesn't, we go back.
  - Approved, {{ asker }}. It's your request, so it ends if you ever drop it.
  - Go ahead, {{ asker }}. You can call it off yourself, without asking me.
  - Fine by me, {{ asker }}, starting today. It lasts until you say otherwise.
  - I'll allow it, {{ asker }}, and leave it to you to cancel if the need passes.
  - That's a yes, {{ asker }}. Should you change your mind, a word from you undoes it.
  - Agreed, {{ asker }}. It applies from today unless you withdraw the request.
  - You can have that, {{ asker }}, for as long as you want it.
refuses_until:
  - Not as things stand, {{ asker }}. If you ever get the auditors' blessing, just say so and it applies from then.
  - No for now, {{ asker }}. Once you tell us that finance is content, it goes ahead without another word from me.
  - I have to say no, {{ asker }}, unless head office agrees. Your word that it has will be enough.
  - Not yet, {{ asker }}. It needs the board's consent, and takes effect as soon as you report that you have it.
  - That's a no, {{ asker }}, short of legal clearing it. If they do, announce it yourself and it's in force.
  - Not without the director's sign-off, {{ asker }}. Should you get that, tell everyone and treat it as approved.
  - It stays as it is, {{ asker }}, until such time as you confirm that compliance is happy. Then it can apply at once.
  - I can't, {{ asker }}, without the committee's backing. If you win that, let us know and it counts from that day.
drops:
  - We no longer need the change that I asked for on {{ day }}, so I'm dropping it.
  - I'm withdrawing my request of {{ day }}. Things can go back to how they were.
  - My team has managed without what I asked for on {{ day }}, so please call it off.
  - The reason for my request of {{ day }} has gone away, and I'm cancelling it.
  - I don't want the change I proposed on {{ day }} after all. Sorry for the bother.
  - Please undo what I asked for on {{ day }}, as we've solved it another way.
  - What I requested on {{ day }} has served its purpose, and I'm ending it today.
  - I've thought better of my proposal of {{ day }}, so let's revert.
clears:
  - I've now got the go-ahead that my request of {{ day }} needed.
  - The consent we were missing for what I asked on {{ day }} came through this morning.
  - Good news on my proposal of {{ day }}, which has been cleared by the people who had to agree.
  - I've got the consent that was needed for my request of {{ day }}.
  - I can confirm that I have the backing I was told to get for my request of {{ day }}.
  - They've said yes to what I proposed on {{ day }}, so that hurdle is out of the way.
  - I have the sign-off for the change I raised on {{ day }}, in writing.
  - My request of {{ day }} now has the approval it was waiting for.
relents:
  - I turned down what {{ asker }} raised on {{ day }}, but I've come round. It goes ahead as of now.
  - "{{ asker }} has talked me into the change put to me on {{ day }}, so my no is now a yes."
  - I was wrong to refuse the change in {{ asker | possessive }} message of {{ day }}. Please apply it.
  - Having seen more, I now approve the change that {{ asker }} wrote about on {{ day }}.
  - The change {{ asker }} brought up on {{ day }} is approved after all.
  - I'm reversing my answer to {{ asker | possessive }} question of {{ day }}. Let's do it, from today.
  - My objection to what {{ asker }} put forward on {{ day }} has gone away, so go ahead with it.
  - About {{ asker | possessive }} email of {{ day }}, I said no at first and am now saying yes.
retracts:
  - I said yes too quickly to what {{ asker }} raised on {{ day }}. It's a no, so go back to how it was.
  - I'm withdrawing my approval of the change in {{ asker | possessive }} message of {{ day }}.
  - The change {{ asker }} brought up on {{ day }} won't work after all. Please undo it.
  - I've changed my mind on {{ asker | possessive }} question of {{ day }}, and we are not making that change.
  - Having slept on the change {{ asker }} put to me on {{ day }}, I have to take back my yes.
  - Scrap the change that {{ asker }} wrote about on {{ day }}, even though I agreed to it.
  - I shouldn't have approved what {{ asker }} put forward on {{ day }}, and that approval is cancelled.
  - About {{ asker | possessive }} email of {{ day }}, I said yes at first and am now saying no.
objects:
  - On reflection, {{ asker }}, this is a bad idea. Let's keep things as they were.
  - Having gone through the numbers, {{ asker }}, I say no to this after all.
  - I've looked at it more closely, {{ asker }}, and we should go back to how it was.
  - Sorry, {{ asker }}, but this causes problems further down the line. Please drop it.
  - Coming back to this, {{ asker }}, it doesn't add up. Leave it as it was before.
  - Let's not do this, {{ asker }}. The old arrangement was right.
  - I've been thinking about this since, {{ asker }}, and I'm against. Undo it, please.
  - Now that I've seen the detail, {{ asker }}, it has to be a no from me.
urges:
  - On reflection, {{ asker }}, you're right. Let's do it.
  - Having gone through the numbers, {{ asker }}, I say yes to this after all.
  - I've looked at it more closely, {{ asker }}, and we should go ahead.
  - This would solve problems further down the line, {{ asker }}. Please put it in.
  - Coming back to this, {{ asker }}, it does add up. Go with it from today.
  - Let's make the change, {{ asker }}. The old arrangement was wrong.
  - I've been thinking about this since, {{ asker }}, and I'm in favour. Apply it, please.
  - Now that I've seen the detail, {{ asker }}, it's a yes from me.
starts:
  - From {{ when }}, and not before, please {{ change }}.
  - We will {{ change }}, with effect from {{ when }}.
  - Advance notice that on {{ when }} we {{ change }}. Until then, carry on as now.
  - I've decided to {{ change }}. The start date is {{ when }}.
  - As of {{ when }} we'll {{ change }}.
  - Please {{ change }} once we reach {{ when }}.
  - The plan is fixed, and it is to {{ change }} starting on {{ when }}.
  - One for your diaries. Beginning {{ when }}, we {{ change }}.
start_moved:
  - The change that I announced on {{ day }} will now start on {{ when }} instead.
  - I've moved the start of my change of {{ day }} to {{ when }}.
  - "There's a new start date for the change I sent on {{ day }}: {{ when }}."
  - Ignore the date in my message of {{ day }}. That change begins on {{ when }}.
  - The timing has shifted for what I sent on {{ day }}, which now takes effect on {{ when }}.
  - I gave the wrong start date on {{ day }}. It should have been {{ when }}.
  - My change of {{ day }} is rescheduled, and comes in on {{ when }}.
  - Please note {{ when }} as the revised first day for the change I wrote about on {{ day }}.
ends:
  - As a stopgap, please {{ change }}. That runs from now to {{ when }}, and then we go back.
  - For a trial period that starts today and ends on {{ when }}, we'll {{ change }}.
  - From now until {{ when }} only, {{ change }}.
  - I've decided to {{ change }} for the time being. It lapses after {{ when }}.
  - Temporarily, and starting at once, we {{ change }}. The last day of that is {{ when }}.
  - Please {{ change }}, from today up to {{ when }} but no longer.
  - We'll {{ change }} straight away, as an exception that expires on {{ when }}.
  - Between today and {{ when }}, {{ change }}. After that it reverts.
end_moved:
  - The temporary change that I sent on {{ day }} will now end on {{ when }} instead.
  - I've moved the last day of my change of {{ day }} to {{ when }}.
  - "There's a new end date for the change I sent on {{ day }}: {{ when }}."
  - Ignore the end date in my message of {{ day }}. That change runs until {{ when }}.
  - The arrangement I announced on {{ day }} is now to finish on {{ when }}.
  - I gave the wrong end date on {{ day }}. It should have been {{ when }}.
  - My stopgap of {{ day }} gets a different expiry date, {{ when }}.
  - Please note {{ when }} as the revised last day for the change I wrote about on {{ day }}.
raises:
  - Please raise {{ about }} by {{ by }} from where it now stands, starting today.
  - I'm adding {{ by }} to {{ about }} as it currently is, with immediate effect.
  - From today, take {{ about }} up by {{ by }} on its present value.
  - Whatever {{ about }} is at the moment, increase it by {{ by }} as of now.
  - I've decided to lift {{ about }} by {{ by }} over the figure now in force. That applies at once.
  - Put {{ by }} on top of {{ about }} as it stood this morning, and use that from now.
  - We need {{ about }} to be {{ by }} higher than it is now, so make it so from today.
  - Effective today, I'm moving {{ about }} up by {{ by }} from its current level.
lowers:
  - Please lower {{ about }} by {{ by }} from where it now stands, starting today.
  - I'm taking {{ by }} off {{ about }} as it currently is, with immediate effect.
  - From today, bring {{ about }} down by {{ by }} on its present value.
  - Whatever {{ about }} is at the moment, reduce it by {{ by }} as of now.
  - I've decided to cut {{ about }} by {{ by }} from the figure now in force. That applies at once.
  - Knock {{ by }} off {{ about }} as it stood this morning, and use that from now.
  - We need {{ about }} to be {{ by }} lower than it is now, so make it so from today.
  - Effective today, I'm moving {{ about }} down by {{ by }} from its current level.
approves:
  - I've now approved the draft of "{{ title }}" dated {{ day }}, although it still says otherwise at the top.
  - The {{ day }} draft of "{{ title }}" has my approval as of today. I haven't changed its status line.
  - Take this as my sign-off on "{{ title }}" as drafted on {{ day }}. It is the version to use.
  - '"{{ title }}" is settled. The draft from {{ day }} is approved unchanged, whatever its heading says.'
  - Nobody objected to the {{ day }} draft of "{{ title }}", so I'm approving it and it applies from now.
  - I never got round to marking it, but the version of "{{ title }}" from {{ day }} is hereby approved.
  - From today the approved version of "{{ title }}" is the one that I drafted on {{ day }}.
  - Consider the working copy of "{{ title }}" dated {{ day }} signed off and in force.
recalls:
  - The version of "{{ title }}" that I approved on {{ day }} has errors. I'm recalling it, and the one approved before it applies again.
  - Please don't use "{{ title }}" as approved on {{ day }}. We are back on the previous approved version.
  - I signed off the wrong file on {{ day }}. That version of "{{ title }}" is void and the approved one before it stands.
  - My approval of "{{ title }}" on {{ day }} is revoked, which puts the preceding approved version back in force.
  - The {{ day }} version of "{{ title }}" was built on bad data, so return to the approved one that it replaced.
  - I'm pulling the {{ day }} edition of "{{ title }}". Use the last one approved before that.
  - '"{{ title }}" goes back to its previous approved version, because the one of {{ day }} should never have gone out.'
  - Treat the version of "{{ title }}" dated {{ day }} as withdrawn, and go by the approved one before it.
renames:
  - "{{ old }} now goes by {{ new }}. Our records have the new name, but my list still has the old one."
  - Where my list says {{ old }}, read {{ new }}. Only the name has changed.
  - If you can't find {{ old }} in the system, that's because the name is now {{ new }}.
  - "{{ new }} is the new name of {{ old }}, and my entry under the old name still applies."
  - There's been a change of name, from {{ old }} to {{ new }}. I haven't updated my list.
  - "{{ old }} and {{ new }} are one and the same. The system has been switched to the second name."
  - The entry I have as {{ old }} appears as {{ new }} in the records these days.
  - Please note that {{ old }} has been renamed {{ new }}, with nothing else affected.

# The calendar
cancelled_event:
  - Site tour
  - Vendor demo
  - Contract review
  - Press briefing
  - Insurance call
  - Audit interview
  - Software trial
  - Landlord's visit
cancels:
  - My "{{ title }}" on {{ day }} is cancelled. I can't remove it from the calendar, so treat that time as free.
  - The "{{ title }}" entry for {{ day }} is dead, though it still shows. You can book me over it.
  - '"{{ title }}" on {{ day }} has been put off until the summer. Leave the entry alone, but I am free then.'
  - Ignore "{{ title }}" in my calendar on {{ day }}. It isn't happening and the slot is open.
  - They've called off "{{ title }}" on {{ day }}. The entry is theirs to delete, but it no longer blocks me.
  - I'm no longer going to "{{ title }}" on {{ day }}, so count me as available, whatever the calendar says.
  - In case anyone is looking for a slot, "{{ title }}" on {{ day }} fell through. No need to touch the entry.
  - Although it's still in the diary, "{{ title }}" on {{ day }} is off, and that time can be used.

# Absences
away_subject:
  - Out of office
  - Cover arrangements
  - My dates
  - While I'm away
  - Time off
  - Away for a bit
  - Handover
  - Leave coming up
deputises:
  - I'm away from {{ first }} to {{ last }} inclusive. On those days, and only those, {{ deputy }} can change my lists, and such changes stay in force afterwards.
  - "{{ deputy }} has my authority over the lists I own from {{ first }} through {{ last }}, and at no other time. What is decided in that time stands."
  - While I'm on a course, {{ first }} to {{ last }} inclusive, decisions on my lists are for {{ deputy }} and will stand. Before and after, they are mine alone.
  - From {{ first }} up to and including {{ last }}, {{ deputy }} stands in for me on my lists and can change them for good. Outside those dates only I can.
  - I'll be travelling from {{ first }} until the end of {{ last }}. Any change that {{ deputy }} sends to my lists in that time is as good as mine, but not one sent later.
  - My lists are in the hands of {{ deputy }} from {{ first }} to the evening of {{ last }}, when the say comes back to me. I won't undo anything decided meanwhile.
  - For {{ first }} to {{ last }}, both included, I'm appointing {{ deputy }} to make lasting changes to my lists. The appointment ends there.
  - I'm off between {{ first }} and {{ last }} inclusive. Changes to my lists from {{ deputy }} are valid and permanent if sent on one of those days, and not otherwise.
stays_away:
  - I'm held up, so {{ deputy }} keeps covering for me on the same terms through {{ last }}.
  - My return has slipped. The arrangement with {{ deputy }} now runs to the end of {{ last }}.
  - I'm staying on a little longer, and {{ deputy }} has my authority up to and including {{ last }}.
  - Change of plan, as I won't be back until after {{ last }}. {{ deputy }} carries on with the same powers until then.
  - Please extend {{ deputy | possessive }} time as my stand-in to {{ last }} inclusive.
  - The trains are off, so I'm away through {{ last }} and {{ deputy }} still decides for me.
  - "{{ deputy }} has kindly agreed to go on standing in for me until the evening of {{ last }}."
  - I need a bit longer, which makes {{ last }} the last day on which {{ deputy }} acts for me.
back_early:
  - I'm back sooner than planned, so {{ deputy }} stops standing in for me as of today.
  - My trip was cut short. From now on my lists are mine alone again; thanks, {{ deputy }}.
  - I've returned early and am taking my lists back from {{ deputy }} with immediate effect.
  - The rest of my time away is cancelled, and so is {{ deputy | possessive }} authority to act for me.
  - As you can see I'm at my desk again, which ends the arrangement with {{ deputy }} today.
  - No more cover is needed. From today {{ deputy }} can't make changes on my behalf.
  - I came home last night, so decisions are back with me and no longer with {{ deputy }}.
  - "{{ deputy }} is relieved of my lists as of this message, since I'm back ahead of time."
hands_over:
  - I'm on leave from {{ first }} to {{ last }}. In that time, send any email or invitation meant for me to {{ cover }} instead, and leave me off it.
  - From {{ first }} until {{ last }} I'm on secondment. {{ cover }} takes my place on all mail and in all meetings, so don't include me.
  - "{{ cover }} is covering for me from {{ first }} to {{ last }}. Please write to and invite {{ cover }} in my place, with no copy to me."
  - I'll be unreachable between {{ first }} and {{ last }}. Whatever you would send me or invite me to should go to {{ cover }} alone.
  - My sabbatical runs from {{ first }} to {{ last }}. For reports and meetings, put {{ cover }} where you would have put me, and not both of us.
  - Between {{ first }} and {{ last }} I'm out of the office. Address my emails and invitations to {{ cover }} rather than to me.
  - I have jury service from {{ first }} to {{ last }}, so swap me for {{ cover }} on any message or meeting.
  - While I'm abroad, {{ first }} to {{ last }}, nothing should come to me. {{ cover }} gets my mail and goes to my meetings.
other_cover:
  - "{{ dropped }} can't cover for me after all. It will be {{ cover }}, with the same dates and arrangements."
  - My stand-in has changed from {{ dropped }} to {{ cover }}. The rest of what I said about my absence holds.
  - When I'm away, it's {{ cover }} who takes my mail and meetings, and not {{ dropped }} as I first said.
  - A correction on my cover, as {{ dropped }} is too busy. Please use {{ cover }} for the whole of my time away.
  - "{{ cover }} has agreed to replace {{ dropped }} as my cover, on the same terms."
  - For my time away, read {{ cover }} wherever I wrote {{ dropped }}.
  - It turns out that {{ dropped }} is off at the same time as me, so my mail and invitations go to {{ cover }}.
  - I've had to find another stand-in. Leave {{ dropped }} in peace and go to {{ cover }} while I'm gone.
passes_on:
  - I can't take {{ absent | possessive }} mail and meetings after all. We've agreed that {{ cover }} will, for the whole absence.
  - "{{ absent }} and I have agreed that {{ cover }} covers instead of me, so anything for {{ absent }} goes there."
  - With {{ absent | possessive }} blessing I've handed the cover to {{ cover }}. Please send {{ absent | possessive }} emails and invitations there, not to me.
  - I was down to stand in for {{ absent }}, but the two of us have agreed on {{ cover }} instead, on the same terms.
  - "{{ absent }} has asked me to say that {{ cover }} is now the stand-in, and not me."
  - I'm too stretched to cover for {{ absent }}, who has agreed to {{ cover }} taking all of it over.
  - Whatever was coming to me in {{ absent | possessive }} place should go to {{ cover }}. {{ absent }} knows and is happy.
  - As arranged with {{ absent }}, {{ cover }} replaces me as cover for both mail and meetings.
stays:
  - My time away has been called off, so keep writing to me and inviting me, and not {{ cover }}.
  - I'm not going anywhere after all. Forget the arrangement with {{ cover }}.
  - The absence I told you about is postponed until next year, so {{ cover }} won't be covering for me.
  - Plans have changed and I'll be here as usual. Nothing of mine needs to go to {{ cover }}.
  - Please ignore my note about being away. Mail and meetings come to me, not to {{ cover }}.
  - I've cancelled my time out of the office, which lets {{ cover }} off the hook.
  - No cover is needed any more, as I'm staying put. Thanks anyway to {{ cover }}.
  - My dates fell through, so deal with me as normal instead of {{ cover }}.

# Everyday mail
by_the_way:
  - While I'm writing, another matter.
  - Something else, to save a second email.
  - And on a different subject.
  - One unrelated point.
  - Also, since everyone is on this thread.
  - Separately, a bit of business.
  - P.S.
  - Changing the subject.
small_talk:
  - Whoever borrowed the long ruler from my desk, I'd like it back.
  - I've changed my mind about the standing desk, if anyone wants it.
  - The slides from last week's talk are with reception.
  - My phone is being repaired, so email is the best way to reach me.
  - I approved everyone's timesheets this morning.
  - The plant by the window is mine, and it doesn't need more water.
  - Ignore my question about the stapler, which has turned up.
  - Thanks to all who signed the card.
  - I'm taking back my offer of a lift to the station, as the car is in the garage.
  - There's cake in the kitchen, left over from the weekend.
  - The book I promised to lend is on the shelf by the door.
  - I said no to the charity run, but I'll gladly sponsor anyone who does it.
  - Our visitors were very taken with the new entrance.
  - I've moved my things to the desk by the stairs.
  - Does anyone have a spare charger that I could borrow?
  - The coat left on my chair isn't mine.
# " / " parts a subject, the first message and two replies.
chatter:
  - Kitchen closed on Friday / The kitchen on our floor is being repainted on Friday. The one downstairs stays open. / I'll bring a flask. / Could they fix the tap while they're at it?
  - Expense claims / A reminder that claims are due by the last working day of the month, with receipts. / Mine went in this morning. / Do photos of receipts count?
  - New door badges / Replacement badges are ready at reception. The old ones stop working next month. / Got mine, and the photo is dreadful. / I'll fetch mine after lunch.
  - Fire drill / Expect the alarm some time next week. We meet at the far end of the car park. / Let's hope it's dry. / I can be the marshal for our corridor.
  - Lunch next week? / A few of us are trying the new noodle place. Tell me if you'd like to come. / Count me in. / Only if they do something without peanuts.
  - Printer trouble / The big printer is jamming again and an engineer has been called. / The small one by the lift still works. / That's the third time this year.
  - Holiday dates / Please enter your summer leave soon, so that we can arrange cover. / I'm waiting for the school dates. / Done, thanks for the nudge.
  - Lost umbrella / A green umbrella has been in the small meeting room for days. Is it yours? / Not mine, sadly. / I think it belongs to one of the auditors.
  - Password change / You'll be asked for a new password at your next sign-in. This is expected. / Thanks, I took it for a scam. / It worked at the second try.
  - Desk move / The desks by the window are being swapped round, so please clear yours beforehand. / Are there any boxes? / Mine is already empty.
  - Training places / There are two places left on the first aid course. First come, first served. / I did it last year and it's worth going. / Please put me on the waiting list.
  - Parking works / Half of the car park will be resurfaced, so allow some extra time. / I'll cycle that week. / The side street is free after ten.
  - Coffee machine / The new machine takes beans only, so please don't put ground coffee in it. / That explains the noise. / A great improvement on the old one.
  - Quiz night / We need two more people for the quiz team. No expertise required. / I can do geography and little else. / I'll come and cheer.
  - Heating / The radiators on the north side are being bled and may knock for a while. / It's been freezing in here. / Ours is the only one that works too well.
  - Stationery order / I'm sending the stationery order shortly. Shout if you need anything. / Whiteboard pens, please. / Some large envelopes would help.
  - Team photo / The photographer wants us on the front steps. Dark colours are best. / Can I stand at the back? / I'll try to remember a jacket.
  - Recycling / Cardboard now goes in the cage by the loading bay, flattened. / Good, the bins were overflowing. / What about batteries?
  - Guest wifi / The guest network has a new name, and reception has the cards. / My visitor got on without trouble. / The signal is still weak upstairs.
  - Bike shed / The lock on the bike shed has been replaced. Keys are with the caretaker. / About time. / Is there a deposit for the key?
  - Leaving collection / An envelope is going round for our departing receptionist. / I've put something in. / A garden voucher would go down well.
  - Meeting room screens / Both screens now connect without a cable. Instructions are on the wall. / I tried it and it works. / Please keep one cable, just in case.
  - Window cleaning / The cleaners will be on ropes outside, so close your blinds if you mind. / Thanks for the warning. / Last time they gave me quite a fright.
  - Fridge clear-out / Anything without a name on it will be thrown away at the end of the week. / The blue tub is mine. / Something in there has been alive for a while.
  - Eye tests / Vouchers for eye tests are available again from personnel. / Do they cover glasses as well? / I used one and it was painless.
  - Lift out of order / The left-hand lift is waiting for a part. The other one is running. / The stairs will do me good. / Deliveries should use the back entrance, then.
  - Book swap / There's now a shelf of books in the lobby. Take one and leave one. / I've added a few thrillers. / What a nice idea.
  - Laptop updates / Leave your laptop on overnight so that it can update itself. / Mine took an hour. / Does it have to be plugged in?
  - Volunteering day / We're helping to clear the canal path this year. Boots are provided. / I enjoyed the last one. / May I bring my teenager?
  - Post room hours / The post room now closes half an hour earlier in the afternoon. / Good to know. / That will be tight for parcels.
  - Noise from next door / The builders next door expect to finish drilling soon. / I'll believe it when I hear it. / The library room is quiet, if anyone needs it.
  - Flu jabs / The nurse is coming again, and there's a sheet at reception to sign. / Signed up. / I had mine at the chemist's.
  - Chair repairs / If your chair sinks or squeaks, tie a tag to it and it will be seen to. / Mine does both. / Where are the tags?
  - Summer party ideas / Suggestions are welcome for the summer party. The budget is modest. / A picnic would suit me. / Anything but karaoke.
  - Phishing test / Last week's odd parcel email was a test. Most of us passed. / I very nearly clicked. / The spelling gave it away.
  - Water cooler / The cooler has moved to the end of the corridor, next to the plants. / I wondered where it had gone. / We're low on cups.
  - Staff survey / The staff survey is open and takes about ten minutes. It is anonymous. / Filled in. / It took me nearer twenty.
  - Keys found / A bunch of keys with a wooden tag was handed in at the front desk. / I'll ask around. / They may be the cleaner's.
  - Shredding / The shredding van is due, so put old papers in the grey sacks. / I have a whole cabinet's worth. / Do staples have to come out?
  - New starter / Our new trainee starts soon. Do say hello and show them where things are. / I can do the tour. / Has a desk been found?
  - Bus diversion / The bus is stopping on the far side of the square during the roadworks. / That's why I was late. / It adds about five minutes.
  - Headsets / A box of new headsets has arrived. Please hand in your old one. / Much more comfortable. / Are any of them wireless?
  - Lunchtime walk / Some of us walk round the park at midday, and all are welcome. / I'll join when it's warmer. / It does clear the head.
  - Archive boxes / The boxes in the corridor are going to storage. Don't add to them. / One of them is propping the door open. / I've labelled ours.
  - Dishwasher / Please rinse plates before loading them, as the filter keeps blocking. / Guilty, sorry. / A sign might help.
  - Power cut planned / The electricity will be off one Saturday for testing. Shut everything down the night before. / What about the fridge? / I'll put a note on the door.
  - Charity bake sale / The bake sale raised more than ever. Thank you to all the bakers. / The lemon cake was superb. / My tin has gone missing.
  - Visitor parking / The two bays by the door are for visitors only, even early in the day. / Understood. / Could we have them painted more clearly?
  - Minutes of the team meeting / The minutes are pinned up by the kitchen. Tell me if I've misquoted you. / They look right to me. / I was there, though I'm listed as absent.
  - Auditors on site / The auditors will have the corner room for a few days, so please book elsewhere. / I'll move my calls. / Do they need anything from us?
  - Budget round / Finance will send round next year's forms soon. There's nothing to do yet. / I hope they're shorter this time. / Thanks for the early warning.
  - Slide template / The slide template has a new logo. Old decks needn't be redone. / That's a relief. / The blue is rather bright.
  - Timesheets / Several timesheets are still missing for last month. You know who you are. / Sorry, sending it now. / The system logged me out twice.
  - Supplier visit / The furniture supplier is bringing samples, if anyone wants a look. / I'll drop by. / Ask them about the wobbly tables.
  - Newsletter items / I need a few short items for the staff newsletter. Pictures are welcome. / I could write up the open day. / Nothing from me this time.
  - System maintenance / The phones will be down for an hour one evening while the exchange is upgraded. / Evening is fine. / Will voicemail be kept?
  - Appraisal season / Appraisals begin next month, and the form is the same as last year's. / Can we do them over coffee? / I've yet to find last year's.
  - Induction pack / I'm refreshing the induction pack. What do you wish you'd been told? / Where the good biscuits are. / How to book a room.
  - Conference tickets / We have one spare ticket for the trade conference. Travel isn't covered. / Too far for me, I'm afraid. / I went last year and learned a lot.
  - Data protection refresher / The online refresher is due again and takes half an hour. / Passed, just. / The video wouldn't play for me.
  - Room bookings / Please release rooms that you no longer need, as half of them stand empty. / Fair point. / I've given up two of mine.
  - Email signatures / Marketing asks us all to take the old slogan out of our signatures. / I never put it in. / Done on the laptop, but not on the phone.
  - Insurance renewal / The broker is coming to count the equipment. No preparation is needed. / Don't forget the cupboard upstairs. / Does that include what we have at home?
  - Work experience / Two pupils are joining us for a week and would like to shadow someone. / I can take one for a morning. / They're welcome to sit in on my calls.
  - Courier account / We've changed couriers, and the new labels are in the post room. / The last lot lost two parcels. / Do they collect daily?
  - Suggestion box / The suggestion box has been emptied, and most of you want better lighting. / Hear, hear. / Mine was about the hand dryers.
  - Pension talk / An adviser is giving a lunchtime talk on pensions. Sandwiches are provided. / I'll come for the sandwiches. / Will it be recorded?
  - Office closure / The building is shut on the next public holiday, and badges won't work. / Noted, thank you. / I wasn't planning to come in.
  - Old monitors / Some old monitors are going free to anyone who can carry them home. / I'll take one for my father. / Do they come with cables?
  - Board visit / A few board members are touring the building, so a tidy desk would be kind. / I'll hide the worst of it. / Should we prepare anything?
  - Mentoring scheme / The mentoring scheme needs a few more mentors. It's an hour a month. / I found it very rewarding. / Perhaps in the autumn.
  - Travel bookings / Rail tickets now go through the new agency, not the company card. / Their site is quite slow. / Can we still choose our seats?
  - Website photos / The website needs new pictures of people at work. Say if you'd rather not appear. / Leave me out, please. / Happy to look busy.
  - Software licences / If you never open the drawing program, tell IT so that the licence can be reused. / They can have mine. / I use it twice a year, but then I need it.
  - Phone list / The printed phone list is out of date, and a new one is on its way. / My extension is wrong on it. / Who still uses the printed one?
  - Lessons from the open day / The open day went well, though we ran out of leaflets by noon. / More signs next time. / The children loved the stickers.
  - Safety inspection / The inspector found only a few trailing cables. Well done, all. / Those were probably mine. / I've ordered some clips.
  - Petty cash / The petty cash tin now lives at reception, along with the receipt book. / That's much handier. / I still owe it for stamps.
  - Cleaning contract / A new cleaning firm starts soon and will come in the mornings. / I'll miss the evening crew. / How early, exactly?
  - Job advert / The advert for the assistant's post is live. Do pass it on. / I know someone who might apply. / Shared with my old college.
  - Away day venue / For the away day it's between the boathouse and the old mill. / The boathouse, surely. / The mill has better parking.
  - Scanner settings / The scanner now sends to your own address once you tap your badge. / That saves a lot of typing. / It still turns everything sideways.
  - Long service awards / Three colleagues reach ten years with us this spring, and there will be cake. / How time flies. / I'll bring plates.
  - Language classes / There's enough interest for a beginners' Spanish class after work. / Put my name down. / Any chance of Italian?
  - First aid kits / The first aid kits have been restocked. Please note down what you take. / We were out of plasters. / Where is the one on our floor?
  - Video call etiquette / A plea to mute yourself when you aren't speaking on large calls. / That was my dog, sorry. / Cameras optional, I hope.
  - Filing cabinets / We're getting rid of the brown filing cabinets. Empty yours when you can. / I've lost the key to mine. / Good riddance.
  - Thank-you from a visitor / A visitor has written to say how helpful everyone was. It's on the noticeboard. / That's made my day. / Nice to hear for once.
  - Lockers / Lockers are being reassigned, so take your padlock off if you don't use yours. / I'd like to keep mine. / Are the tall ones available?
  - Energy saving / The lights now switch themselves off when nobody moves for a while. / I have to wave every ten minutes. / It's a good thing, on the whole.
  - Cycle scheme / The cycle-to-work scheme has reopened and now includes electric bikes. / Very tempting. / Are helmets covered too?
  - Noticeboard / I'm clearing the noticeboard, where some items are three years old. / Please spare the takeaway menu. / The piano is still for sale.
  - Business cards / If you need business cards, check your job title with personnel first. / I have hundreds left. / Mine still show the old address.
  - Roof repairs / The leak over the stairwell is being mended, so mind the scaffolding. / Farewell, faithful bucket. / Is the side door still usable?
  - Choir / The office choir is short of low voices. No auditions are held. / You wouldn't want mine. / I might give it a try.
  - Parcel deliveries / Reception asks us not to have furniture delivered to the office. / It was only a small bookcase. / Are ordinary parcels still all right?
