# Verbs with which a request can be put in another way. A request that opens with any other stays a command.

# A customer can say these of themselves: "I'd like to cancel my order".
own: >-
  add amend appeal apply bench book borrow buy cancel change claim close convert defer delete dispute donate downgrade drop
  exchange extend file follow freeze hire join leave lock lower move order overpay pause pay postpone predict raise rate
  rebook redeem redirect reduce refill register release remove renew rent reorder repeat report reschedule reserve resume
  return save schedule sign spend stop submit swap switch tip top transfer unfollow unfreeze unlock update upgrade use withdraw

# "I need my order cancelled."
participles: >-
  add/added apply/applied bench/benched cancel/cancelled change/changed close/closed deliver/delivered delete/deleted
  exchange/exchanged extend/extended freeze/frozen lock/locked move/moved pause/paused postpone/postponed
  redirect/redirected refill/refilled refund/refunded release/released remove/removed renew/renewed
  reschedule/rescheduled resume/resumed send/sent ship/shipped stop/stopped swap/swapped switch/switched
  transfer/transferred unfreeze/unfrozen unlock/unlocked update/updated upgrade/upgraded withdraw/withdrawn
