# The words that a conversation's customer listens for. Only their stems count.

# Words that explain nothing.
empty: >-
  a about above after afraid again against all also am an and another any anything apologies apologise are as at be because been
  before being both but by can cannot could d did do does doing don done each either else even every for from go had has have he
  help her here him his how however i if in including into is isn it its just let like ll m make may me might more most much must
  my need never no none nor not now of off on once one only or other otherwise our out own per please policy possible re request
  rule s same say she should so some sorry still such t take than thank that the their them then there these they this those
  through to too unable under understand unfortunately until up us ve very want was we were what when where whether which while
  who whose will with won would you your decline hand over
identity: identify identity identification verify verification authenticate who yourself security
not_theirs: belong account person yours someone somebody theirs holder owner associated linked
deductions: fee charge penalty deduction percent
called_off: cancelled canceled withdrawn void voided removed dropped revoked closed ended
others: team department desk office staff someone somebody manager reviewed
approval: approval approved manager supervisor review reviewer authorisation authorization permission request decision
hand_over: handed passed escalated referred forwarded transferred

# Verbs that claim a change in any domain, and first words of requests that do not.
deeds: >-
  done processed completed sorted handled changed updated applied submitted issued refunded fixed arranged placed cancelled booked
  removed added sent paid credited charged approved waived scheduled switched moved created saved
no_deeds: get take have let look check find tell help see go be do i my the it

# How an agent asks for a detail.
any_detail: missing clarify specify

# Words that lead a question, and that the answer leaves out.
asking_verbs: tell you, let you know, give you, remind you of, remind you, find out, work out, look up, check, quote you, see
