# The agreements and regional offices that a customer may be served under. policy.yaml says how frames are drawn.

section_agreement: [Agreements]
section_office: [Regional offices]
agreement_called: ["{{ name }} agreement"]
office_called: ["{{ name }} office"]
schedule_called: ["schedule {{ number }}"]
agreement_title: ["The {{ group }}: overview and terms"]
office_title: ["The {{ group }}: overview and terms"]

agreement:
  - |
    {{ story }}

    A {{ who }} is on one agreement at a time, and it shows on their record once you have identified them. {{ group_list }}

    {{ group_moves }}
  - |
    {{ story }} {{ group_moves }}

    ## How the terms differ

    {{ group_list }} Where a regional office has a figure for the same thing, the agreement's comes first.

    {{ upkeep }}
office:
  - |
    {{ story }}

    Its {{ whos }} write to the same queue as everyone else, so you will serve them wherever you sit. {{ group_list }}

    {{ group_moves }}
  - |
    {{ story }}

    ## Local terms

    {{ group_list }} The terms follow the office on the {{ who }}'s record, whatever the address. If the {{ who }}'s agreement has its own figure
    for the same thing, use that.

    {{ upkeep }}
group_list:
  - The {{ group }} uses {{ schedule }}, every part of which is linked below. On any other rule, it follows the standard terms.
  - The special terms of the {{ group }} are filed as {{ schedule }}, and the links at the end are the full list. Check the dates on each, as some have run out or are yet to begin.
  - Its terms are those of {{ schedule }}. If a rule is not in the list below, the {{ group }} has no terms of its own for it.
group_moves:
  - The accounts team decides who belongs here, once a year.
  - Nobody on the front line can move a {{ who }} in or out.
  - Its {{ whos }} got a letter with their terms when they joined, though few will have it to hand.

agreements:
  - {name: Workplace, story: "Employers offer this one as a staff benefit. The {{ who }} keeps it for as long as the employer renews, even after changing jobs."}
  - {name: Founders, story: "These are the {{ whos }} who signed up in our first year. We promised to keep some of their terms, and have not offered them to anyone since."}
  - {name: Household, story: "Sold to people who share an address. Each of them still has a record of their own, and is served as a separate {{ who }}."}
  - {name: Alumni, story: "We run this with several graduate associations, which promote it in their magazines. Most people join in the autumn."}
  - {name: Cooperative, story: "A federation of buying clubs negotiated these terms for its people. It traded some of our usual allowances for others, so they are not all more generous."}
  - {name: Referral, story: "For {{ whos }} who came to us on the word of an existing one. It was meant to last a summer, and proved too popular to close."}
  - {name: Heritage, story: "When we took over a smaller competitor, its {{ whos }} came with their contracts. What is left of those contracts is gathered here."}
  - {name: Community, story: "Offered through libraries, advice centres and residents' groups. Many of these {{ whos }} first heard of us from a printed leaflet."}
  - {name: Direct, story: "For people who signed up on our website with no partner in between. Marketing tries out most of its ideas on this group first."}
  - {name: Union, story: "Agreed with a group of trade unions, and reopened every second year. Changes have to go to their committee, so they come slowly."}
  - {name: Volunteer, story: "Our way of thanking people who give time to one of the charities that we support. The charity confirms each name to the accounts team."}
  - {name: Newcomer, story: "Relocation agents sign up people who have just moved to the area. Despite the name, nobody is taken off it after settling in."}
  - {name: Guild, story: "A professional body for freelancers offers this to its people. It covers them as private {{ whos }}, and is not a business account."}
  - {name: Affinity, story: "Clubs and societies that are too small for a contract of their own share this one. There are some forty of them at present."}
  - {name: Broker, story: "These {{ whos }} found us through a comparison site, which displays the terms. We have to tell the site before we alter them."}
  - {name: Charter, story: "Drawn up with a consumer association, as a model of plain terms. It reports on how well we keep to them, and sends mystery shoppers."}
  - {name: Returner, story: "Offered to former {{ whos }} whom we invited back. Their older history was not carried over to the new record."}
  - {name: Panel, story: "In return for answering a survey each quarter, these {{ whos }} try new terms before anyone else. Expect more updates here than elsewhere."}

offices:
  - {name: Coastal, story: "The Coastal office works from two floors above an old customs house. Its post doubles in the summer, when it takes on seasonal staff."}
  - {name: Upland, story: "Our smallest office covers the largest area. Slow post and long distances are behind most of its local arrangements."}
  - {name: Metro, story: "The Metro office has more {{ whos }} than any other, and the highest turnover of them. It shares a building with head office."}
  - {name: Border, story: "Many {{ whos }} of the Border office live under one authority and work under another. Its terms were written to satisfy both."}
  - {name: Islands, story: "The Islands office began as one person with a telephone. It now has a team of nine, most of whom work from home."}
  - {name: Estuary, story: "Formed when two neighbouring offices merged. Where their terms differed, the new manager picked one or the other."}
  - {name: Plains, story: "The Plains office was run under licence until we bought it back. A few of the licensee's habits were worth keeping."}
  - {name: Lakes, story: "The Lakes office trains most of our new starters, so it is often the first to notice when an article is unclear."}
  - {name: Peninsula, story: "Our newest office took its first {{ whos }} from its neighbours. Some of them still quote the terms that they had before."}
  - {name: Uptown, story: "Opened to take the strain off the city centre, the Uptown office also houses the quality team and the print room."}
  - {name: Moorland, story: "The Moorland office has the longest-serving team that we have. It is the place to ask why something is done the way it is."}
  - {name: Canal, story: "Named after the converted warehouse in which it sits, the Canal office looks after a belt of commuter towns."}

office_life:
  - title: "Visiting the {{ group }}"
    body: |
      Colleagues from other sites are welcome at the {{ group }}, but tell reception the day before so that a pass is ready.

      {{ parking }} The shared desks are by the kitchen, and cannot be booked. Bring your own headset.

      The office has no public counter, and is not an address to give to {{ whos }}.
  - title: "{{ group }}: cover and busy periods"
    body: |
      {{ busy }} At those times its share of the queue is spread over the other sites.

      You need do nothing different when that happens. The {{ who }} keeps their office, and the terms that go with it, whoever answers.

      Team leads agree the rota a month ahead. Offers of overtime go out by email.
  - title: "Post and scanning at the {{ group }}"
    body: |
      Letters that reach the {{ group }} are opened and scanned {{ post_time }}, and then go to the correspondence team.

      Originals are kept in a locked cabinet for three months before they are shredded. Anything of value that arrives by mistake is
      logged by two people and sent back by recorded post.
parking:
  - There are four visitors' spaces behind the building, and they go early.
  - There is no parking, but the bus from the station stops outside.
  - Cycle racks and showers are in the basement.
busy:
  - The {{ group }} is busiest on Monday mornings and after public holidays.
  - The {{ group }} closes for training on one afternoon a month.
  - Bad weather now and then keeps staff of the {{ group }} at home.
post_time: [each morning, twice a day, within a working day]

back_office_title:
  - "{{ action }} for the {{ group }}: what happens afterwards"
  - "{{ group }}: reporting on {{ action }}"
  - "Behind the scenes: {{ action }} ({{ group }})"
back_office:
  - |
    {{ back_office_fact }}

    {{ back_office_detail }}

    {{ back_office_close }}
  - |
    A colleague asked what becomes of a call to `{{ tool }}` when the {{ who }} is with the {{ group }}.

    {{ back_office_fact }} {{ back_office_detail }}

    {{ back_office_close }} {{ upkeep }}
back_office_fact:
  - Each use of `{{ tool }}` for the {{ group }} is counted in a monthly return, with no names in it.
  - The confirmation that follows `{{ tool }}` goes out on the letterhead of the {{ group }}.
  - Finance books the cost of handling `{{ tool }}` to the {{ group }}, and not to the central budget.
  - A few calls to `{{ tool }}` for the {{ group }} are picked at random each week, and read by a second person.
  - After `{{ tool }}`, {{ whos }} of the {{ group }} may be sent a short survey.
  - The {{ group }} keeps its own archive, to which `{{ tool }}` is copied overnight.
back_office_detail:
  - This used to be done from a spreadsheet, which you may still hear about. It has been automatic since the last system move.
  - The figures are discussed at the quarterly review, mostly to plan staffing.
  - If the job fails, the systems team is alerted and runs it again the next morning.
  - It was asked for by the auditors, who wanted to trace a change from the request to the accounts.
  - The arrangement is reviewed each spring, and has not changed in some time.
back_office_close:
  - None of this alters what you may do, or how you use the tool.
  - There is no step here for you to take. For the rules, go to the guide.
  - This page is background only. Any special terms are on the overview page.

# Near copies of a rule, which do not apply.

teams:
  - {name: telephone team, story: "Calls are recorded, and the telephone team works under terms that were agreed for recorded calls."}
  - {name: correspondence team, story: "Letters take days to arrive, so requests that come by post have terms of their own."}
  - {name: business desk, story: "Companies hold contracts that are kept in another system, and the business desk alone serves them."}
  - {name: franchise partners, story: "Franchises trade under our name, but have their own {{ whos }}, systems and terms."}
  - {name: staff accounts desk, story: "Our own employees' accounts are kept apart, so that nobody serves a colleague whom they know."}
  - {name: overseas branch, story: "The overseas branch serves its own {{ whos }} under local law."}
other_team_title: ["{{ parent }} ({{ team }})", "{{ parent }}, for the {{ team }}"]
other_team:
  - |
    For the {{ team }} only. {{ story }}

    {{ text }} {{ leeway }}

    {{ not_ours }}
  - |
    This is the version for the {{ team }}.

    ## The rule

    {{ text }}

    {{ leeway }}

    ## Why it differs

    {{ story }} {{ not_ours }}
other_team_leeway:
  - A senior colleague there may set this aside once a year for any one {{ who }}.
  - There, a doubtful case goes to the duty manager, who has the last word.
  - There it is guidance only, and staff may depart from it if they note the reason.
not_ours:
  - Nothing that reaches you by ticket or chat falls under this page.
  - If you answer tickets or chats, use the standard article below.
  - Tickets and chats are never handled on these terms.
old_edition_title: ["{{ parent }} ({{ year }} edition)", "{{ parent }}, as of {{ year }}"]
old_edition:
  - |
    This wording was replaced on {{ ended }}, and is kept for the record.

    {{ text }} {{ leeway }}

    {{ archive_reason }} It no longer governs anything, however old the record in front of you.
  - |
    In force until {{ ended }}.

    ## Wording at the time

    {{ text }}

    {{ leeway }}

    ## Why it is still here

    {{ archive_reason }} The current article is linked below.
old_edition_leeway:
  - Team leads could make an exception for a {{ who }} of long standing.
  - At the time, staff were allowed to use their own judgement in a first case.
  - It was then applied only to records that had been opened that year.
archive_reason:
  - The complaints team needs it when it looks into a decision from that time.
  - We have to be able to show an auditor what staff were told.
  - Old letters quote it, and it helps to know what a {{ who }} is looking at.
