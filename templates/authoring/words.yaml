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
  product|item|article|goods?|sku:
    [Desk lamp, Steel kettle, Wool blanket, Olive oil, Ground coffee, Green tea, Storage box, Wall clock, Cutting board,
     Water bottle, Notebook set, Phone charger, Bath towel, Scented candle, Dark chocolate, Wildflower honey, Frying pan,
     Door mat, Picture frame, Laundry basket, Garden gloves, Travel mug, Hand soap, Extension lead, Tool kit, Plant pot,
     Cotton apron, Lunch box, Reading light, Folding stool, Umbrella, Backpack, Spice rack, Oat biscuits, Sea salt, Tea towel]
  part|component|material|supply:
    [Hex bolt, Ball bearing, Drive belt, Air filter, Rubber gasket, Hose clamp, Cable tie, Fuse holder, Steel bracket,
     Pressure valve, Brake pad, Copper pipe, Lock washer, Hinge pin, Pump seal, Toggle switch, Wheel hub, Spring clip]
  equipment|tool|asset|device:
    [Projector, Laptop, Tablet, Camera, Tripod, Microphone, Cordless drill, Ladder, Pressure washer, Generator, Laser printer,
     Scanner, Monitor, Speaker set, Floor sander, Dehumidifier]
  vehicle|car: [City hatchback, Family estate, Compact saloon, Executive saloon, Small van, Large van, Minibus, Convertible,
                Pickup truck, Electric hatchback, People carrier, Camper van]
  course|module|subject|programme|program|workshop:
    [Linear Algebra, Organic Chemistry, World History, Creative Writing, Microeconomics, Statistics, Databases, Cell Biology,
     Ethics, Public Speaking, Contract Law, Thermodynamics, Art History, Social Psychology, Accounting Basics, Web Design,
     Geology, Spanish for Beginners, Music Theory, Project Management, Astronomy, Machine Learning, Human Anatomy, Marketing]
  service|treatment|procedure:
    [First consultation, Routine check, Follow-up, Full assessment, Short session, Extended session, Annual review, Second opinion]
  medication|medicine|drug: [Amoxicillin, Ibuprofen, Metformin, Omeprazole, Cetirizine, Salbutamol, Atorvastatin, Paracetamol]
  pet|animal|dog|cat: [Biscuit, Pickle, Waffles, Noodle, Truffle, Pumpkin, Socks, Marmalade, Whiskers, Peanut, Mittens, Nugget]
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
  type|kind|tier|level|plan|tariff|package: [Basic, Standard, Plus, Premium, Custom, Trial]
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
