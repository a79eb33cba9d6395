# Words for drafts; model-written. They stand in for real values, which a draft does not copy.

# Made-up names are one of the first and one of the second. None is a person's name, which a split may own.
first: [Silent, Northern, Hidden, Distant, Electric, Velvet, Restless, Frozen, Crimson, Hollow, Wandering, Midnight,
        Painted, Endless, Gentle, Copper, Secret, Lunar, Coastal, Ancient, Quiet, Vivid, Drifting, Polar, Scattered,
        Radiant, Narrow, Autumnal, Woven, Steady, Indigo, Rising, Urban, Mellow, Tidal, Alpine]
second: [Harbour, Lantern, Horizon, Echo, Meadow, Signal, Compass, Orchard, Voyage, Ember, Canyon, Mirror, Thunder,
         Garden, Anchor, Comet, Valley, Ribbon, Summit, Current, Beacon, Prairie, Cascade, Island, Engine, Feather,
         Lagoon, Circuit, Monsoon, Pebble, Skyline, Tundra, Arcade, Glacier, Mosaic, Orbit]

remarks: [Nothing to add., Checked and in order., To be looked at again., See the earlier entry.]

# By what the name of a table or column ends in.
lists:
  genre: [Ambient, Bluegrass, Cabaret, Disco, Folk, Funk, Gospel, Grunge, Ska, Swing, Techno, Zydeco]
  category|segment|class: [Everyday, Specialist, Seasonal, Outdoor, Household, Professional, Leisure, Clearance]
  department|dept|division|team: [Accounts, Design, Engineering, Facilities, Legal, Purchasing, Research, Support]
  country|nation|nationality: [Austria, Chile, Denmark, Ghana, Ireland, Japan, Kenya, Mexico, Norway, Peru, Spain, Vietnam]
  region|zone|area|district|state|province: [North, South, East, West, Central, Highlands, Lowlands, Islands]
  media_type|format|medium: [Download, Stream, Disc, Tape, Broadcast, Cartridge]
  language: [Arabic, Danish, Finnish, Hindi, Italian, Korean, Polish, Swahili]
  colour|color: [beige, crimson, indigo, maroon, orange, purple, teal, yellow]
  role|position|job: [Analyst, Assistant, Coordinator, Director, Specialist, Supervisor, Technician, Trainee]
  status|stage: [pending, confirmed, completed, cancelled, paused, archived]
  priority|severity: [lowest, low, medium, high, urgent, critical]
  currency: [CAD, CHF, EUR, GBP, JPY, USD]
  type|kind|tier|level|plan: [Basic, Standard, Plus, Premium, Custom, Trial]
  gender|sex: [female, male, other, undisclosed]

# The verbs that tools' names start with, and what people say for them.
verbs:
  get|fetch|retrieve|read|show|lookup|view|describe: [get, look up, pull up, retrieve, fetch]
  list: [list, show me, bring up, give me a list of]
  search|find|query: [search, look through, do a search of]
  create|new|make|post: [create, set up, make]
  add|insert: [add, put in, enter]
  update|edit|modify|patch|put|change: [update, change, edit, amend]
  delete|remove|destroy: [delete, remove, get rid of]
  send: [send, send off, send out]
  cancel: [cancel, call off]
  book|reserve: [book, reserve]
  calculate|compute: [calculate, work out, compute]
  run|execute: [run, execute]
  start|launch: [start, launch, kick off]
  stop: [stop, halt]
other_verbs: [approve, archive, assign, check, close, convert, copy, count, disable, download, enable, export, generate,
              import, invite, lock, mark, merge, move, open, order, pause, pay, place, play, publish, refund, register,
              reject, rename, reset, restart, restore, resume, save, schedule, set, share, submit, summarize, sync,
              track, transfer, translate, turn, unlock, upload, validate, verify, write]

# Made-up sentences are one of the subjects and one piece of news.
subjects: [The delivery, Our meeting, The new draft, The invoice, The site visit, The test run, The quarterly plan,
           The repair, The handover, The workshop]
news: [is running late, has been approved, moves to next week, needs another look, went well, is on hold,
       starts at noon, has been called off]
