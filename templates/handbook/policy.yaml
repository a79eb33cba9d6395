# The pages that state rules, procedures and the use of tools. Both splits share them.
#
# Each name has a list of frames, of which one is drawn. A blank that the code does not fill is drawn from the list of its
# name, in any file of this folder. `who` and `whos` are what the domain calls its customers. Only `text` and `changes`
# may tell an agent what to decide: whatever else a frame says must hold for every rule of every domain.

section_general: [General]
see_also: ["Related articles:", "See also:", "Read next:", "More on this:"]

start_title: [Start here]
start:
  - |
    This is the handbook for everyone who answers {{ whos }} of {{ about }}. It holds our rules and procedures, a guide to each
    tool, and a good deal of background.

    Search it with a few plain words. The guide to a tool links to the rules and procedures that bear on the tool, so it is
    the quickest way in when you are about to change something. Requests for which we have no tool have articles of their own.

    Read the top of an article before you rely on it. We keep old editions for the record, and other teams keep their versions
    of our rules here too. Neither applies to you.

    The articles below belong to no one tool. They say whose records you may touch, what our terms mean, and what to do when a
    {{ who }} leaves a choice to us.

    Read these first:

own_account_title: ["Records that belong to someone else", "Requests about another person's records"]
own_account:
  - |
    We act for the {{ who }} who has been identified, and for nobody else.

    {{ text }} Refuse a request that goes against this.

    It makes no difference that the {{ who }} knows the id, or says that they are asking for a relative or a friend. The other person
    is welcome to write to us themselves.

rule_title: ["{{ subject }}: {{ topic }}"]
rule:
  - |
    {{ text }}

    {{ outcome }} {{ scope }}

    {{ variations }}

    {{ rule_advice }}

    {{ upkeep }}
  - |
    These are the standard terms. {{ scope }}

    ## The rule

    {{ text }} {{ outcome }}

    {{ variations }}

    ## In practice

    {{ rule_advice }} {{ rule_reason }}
  - |
    {{ rule_opening }}

    {{ text }}

    {{ scope }} {{ outcome }}

    {{ variations }}

    {{ rule_reason }}

    {{ upkeep }}
  - |
    ## What we tell {{ whos }}

    {{ text }}

    ## What it means for you

    {{ scope }} {{ outcome }} {{ rule_advice }}

    {{ variations }}

    {{ upkeep }}
rule_opening:
  - Here is the standard wording of this rule.
  - New colleagues often ask about this one, so here is the standard rule in full.
  - These are our standard terms on the subject, as they are published to {{ whos }}.
  - The standard rule is short, but each part of it counts.
rule_scope:
  - It bears on {{ tools }}.
  - Keep it in mind whenever you use {{ tools | listed('or') }}.
  - Check it before you call {{ tools | listed('or') }}.
rule_scope_any:
  - It holds however the request is worded.
  - It applies to every {{ who }} whom you serve.
  - It is tied to no single tool, so the system will not remind you of it.
outcome_decline:
  - Refuse a request that goes against this.
  - If a request falls foul of this, the answer is no. It is not one to hand over.
  - Where this rules a request out, decline it yourself. No colleague can approve it.
outcome_hand_over:
  - Hand such a request over, and do not carry it out yourself.
  - A request of this sort is handed over. Do not decline it, as the decision is not ours.
  - Where this applies, use `hand_over` and leave the record as it is.
outcome_do:
  - This is a step to take first, and no reason to refuse.
  - Take the extra step yourself, and then go on with the request.
outcome_ask:
  - Ask for the approval yourself, which needs no confirmation. If it is not given, refuse the request.
outcome_none: [""]
rule_varies:
  - These are the figures as first published. Any updates are linked below, and an agreement or a regional office may have its own.
  - Before you use a figure, check the updates below, and the pages of any agreement or office that the {{ who }} is served under.
  - We do not edit the figures here when they change. Look for updates among the links, and for special terms on the page of the {{ who }}'s agreement or office.
  - The figures can differ from one {{ who }} to the next. Updates to this article are listed at its foot, and special terms are listed by each agreement and office.
rule_advice:
  - Go by what the record shows. People misremember dates and amounts, nearly always in good faith.
  - Look the facts up afresh each time. What was true when the {{ who }} last wrote may have changed since.
  - Read the wording closely when a case is near the line. It was chosen to leave one answer.
  - If a {{ who }} says that they were once told otherwise, be kind about it, and keep to what is written.
  - A tool that accepts a call has not checked it against this article. That part is yours.
  - When you explain it, say which fact on the record decided the matter. That settles most doubts.
  - Other articles may bear on the same request, and each has to be met.
rule_reason:
  - Two {{ whos }} in the same position should get the same answer, whoever picks up their message.
  - Most complaints that reach a team lead are about being told two different things, and not about the rule itself.
  - The quality team looks at this in its monthly sample of closed requests.
  - It takes a moment to check, and much longer to put right afterwards.
  - ""
upkeep:
  - The policy team owns this page, and reviews it twice a year.
  - Spotted a mistake? Tell your team lead, who can ask for an edit.
  - This page is covered in the second week of induction.
  - Please link to this page and do not keep a copy, since copies go stale.
  - Comments on this page are closed. Bring questions to the weekly team meeting.
  - ""
  - ""

procedure:
  - |
    {{ text }}

    Check every step before you take the first. If a rule stands in the way of any one of them, none is taken, so read the guide to
    each tool below.

    {{ upkeep }}
  - |
    This takes more than one call, and the {{ who }} will seldom know to ask for each.

    ## Steps

    {{ text }}

    ## Before you begin

    The usual rules apply to each step, and a job left half done is worse than one not begun. The guides below lead to those rules.

troubleshooting:
  - |
    {{ text }}

    Several of these can be wrong at once. The articles below cover related problems, and the changes that you can make from here.

keywords: ["Keywords: {{ words }}", "Search terms: {{ words }}"]

guide_title: ["How to {{ action }}", "{{ action }}: a guide", "Using the {{ action }} tool"]
guide:
  - |
    {{ description }}

    Call `{{ tool }}` with:
    {{ fields }}

    {{ checks }}

    {{ errors }}

    {{ guide_tip }}
  - |
    The tool for this is `{{ tool }}`. {{ description }}

    ## Before you start

    {{ checks }} {{ guide_tip }}

    ## What to fill in

    {{ fields }}

    {{ errors }}
  - |
    {{ description }} {{ guide_tip }}

    {{ checks }}

    ## Fields of `{{ tool }}`

    {{ fields }}

    {{ errors }}

    {{ upkeep }}
guide_checks:
  - The tool does not know our rules. Those that are tied to it are linked below, and the general ones from "Start here".
  - Read the rules in the list at the end first, since the system will let you break them.
  - Our rules limit when or how this may be done. They are linked from this page, apart from the general ones.
guide_free:
  - No rule is tied to this tool alone. The general ones still hold, as does any procedure linked below.
  - Beyond the general rules, and any procedure in the list below, there is nothing to check.
guide_errors:
  - "## If it is refused\n\nNothing has been changed if you see one of these:\n{{ lines }}"
  - "The system makes a few checks of its own, and may answer:\n{{ lines }}"
  - "## Common errors\n\n{{ lines }}"
guide_tip:
  - Copy ids from the record, and do not type them from memory.
  - The change takes effect at once, and goes in the audit trail under your name.
  - If two records look alike, compare them with the {{ who }}'s words before you choose.
  - Read the result, which is quicker than looking the record up again.
  - There is no draft or preview, so work the details out first.
field_row: ["the id of {{ noun | a }}.", "which {{ noun }}, by its id."]
field_rows: ["a list of ids, one for each {{ noun }}."]
field_choice: ["one of {{ options }}.", "either {{ options }}."]
field_required: [required.]
field_optional: [may be left out.]
no_fields: [It has no fields.]

# Pages that change a rule's figures.

change:
  - '- The words first published as "{{ old }}" are to be read as "{{ new }}".'
  - '- Where the original standard text has "{{ old }}", read "{{ new }}".'
  - '- "{{ new }}" takes the place of the original "{{ old }}".'
period_open: ["from {{ start }} until further notice", "from {{ start }}, with no end date", "on and after {{ start }}"]
period_closed:
  - from {{ start }} up to and including {{ end }}
  - between {{ start }} and {{ end }}, both days included
  - from {{ start }} through {{ end }}
audience: ["the standard terms"]
audience_schedule: ["{{ whos }} on {{ schedule }}", "{{ whos }} who come under {{ schedule }}"]

update_title: ["{{ parent }}, update of {{ issued }}", "Update to {{ parent }} ({{ issued }})"]
update:
  - |
    Issued {{ issued }}. This changes {{ parent_id }} for {{ audience }}, {{ period }}.

    {{ changes }}

    {{ unchanged }} {{ update_reason }}

    {{ follow_ups }}
  - |
    {{ update_reason }} We are therefore amending {{ parent_id }}, for {{ audience }}.

    ## What changes

    {{ changes }}

    ## When

    The change holds {{ period }}. {{ unchanged }} {{ follow_ups }}

    Issued by the policy team on {{ issued }}.
  - |
    Bulletin of {{ issued }}, on {{ audience }}.

    Please apply the following to {{ parent_id }} {{ period }}:
    {{ changes }}

    {{ update_reason }} {{ unchanged }}

    {{ follow_ups }}
update_reason:
  - Finance has finished its yearly look at what this rule costs us.
  - The last survey of {{ whos }} raised this point more often than any other.
  - We want to see what a different figure does to the number of repeat contacts.
  - The figures had not been looked at since the rule was written.
  - Team leads asked for this at the last planning day.
  - An internal audit recommended a change here.
unchanged:
  - The rest of the wording stands.
  - Nothing else in the rule is affected.
  - Figures that are not named here stay as they were.
follow_ups:
  - If this is ever withdrawn or its dates are moved, the announcement will be linked below.
  - Dates do sometimes move. Any later word on this update is among the links.
  - Check the links for a follow-up before you rely on it.

sequel_title: ["Follow-up on {{ update_id }}", "About the update in {{ update_id }}"]
sequel:
  - |
    Issued {{ issued }}, concerning "{{ parent }}".

    {{ news }}

    Requests that are already closed need not be opened again.
  - |
    Several of you have asked where the update in {{ update_id }} stands. The policy team gave its answer on {{ issued }}.

    {{ news }}

    We have left that page as it was, for the record.
news_withdrawn:
  - "{{ update_id }} is withdrawn, and is not to be applied."
  - The change in {{ update_id }} did not get final approval, and is void.
  - "{{ update_id }} went out in error. Work as if it had never been issued."
news_moved:
  - The last day of {{ update_id }} is now {{ end }}.
  - Apply {{ update_id }} up to and including {{ end }}, in place of the last day that it gives.

terms_title: ["{{ parent }} ({{ schedule }})"]
terms:
  - |
    For {{ audience }} only, {{ period }}.

    They are served under {{ parent_id }} like everyone else, except that:
    {{ changes }}

    {{ unchanged }} {{ terms_check }}

    {{ terms_updates }}
  - |
    {{ schedule }} has its own version of the rule in {{ parent_id }}. It holds {{ period }}.

    ## The difference

    {{ changes }}

    {{ unchanged }}

    ## Who it is for

    Only {{ audience }}. {{ terms_check }} {{ terms_updates }}
  - |
    Special terms for {{ audience }}. {{ terms_origin }}

    Read {{ parent_id }} first, and then make this change to it:
    {{ changes }}

    These terms run {{ period }}. {{ terms_updates }}

    {{ terms_check }}
  - |
    {{ terms_origin }} It concerns {{ audience }}, and applies {{ period }}.

    {{ changes }}

    For everything else, including what to do when a request does not meet the rule, see {{ parent_id }}. {{ terms_updates }}

    {{ upkeep }}
terms_origin:
  - This was agreed at the last yearly review.
  - This began as a trial, and was kept.
  - The figure here was carried over from an older contract.
  - This came out of talks with the {{ whos }}' panel.
terms_check:
  - The page of the {{ who }}'s agreement or office says which schedule it uses.
  - Go by the {{ who }}'s record, and not by what they say they belong to.
  - Apply them whether they are better or worse for the {{ who }} than the standard terms.
  - The {{ who }} need not ask for these terms, and cannot opt out of them.
terms_updates:
  - Any update to this page is linked below.
  - Later changes are issued as updates, which you will find among the links.
  - Look below for updates.
