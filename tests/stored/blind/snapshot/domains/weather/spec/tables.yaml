tables:
  locations:
    rows: 22
    columns:
      location_id: {key: true, pattern: "LOC-####"}
      name: {slot: city, unique: true}
      terrain: {enum: {coast: 3, lowland: 4, upland: 2}}
      elevation_m:
        by: terrain
        cases: {coast: {between: [2, 40]}, lowland: {between: [60, 400]}, upland: {between: [700, 1900]}}
      usual_high: {is: "random_int(17, 25) - elevation_m // 160", hidden: true}
      radar_covered: {chance: 0.8}
    described_by:
      - {match: name, say: "{{ value }}"}

  forecasts:
    per: location
    rows: 7
    columns:
      forecast_id: {key: true, pattern: "FC-#######"}
      location: {ref: locations}
      date: {is: today + days(index)}
      sky: {enum: {sunny: 4, cloudy: 3, showers: 3, rain: 2, storms: 1}}
      high_c: {is: "location.usual_high + random_int(-4, 4) + (3 if sky == 'sunny' else -2 if sky == 'rain' else 0)"}
      low_c: {is: "high_c - random_int(4, 8) - (0 if location.terrain == 'coast' else 4)"}
      rain_mm:
        type: decimal
        places: 1
        by: sky
        cases:
          showers: {between: [0.4, 5]}
          rain: {between: [4, 22]}
          storms: {between: [10, 41]}
          else: {is: 0}
      wind_kmh: {is: "random_int(4, 26) + (12 if location.terrain == 'coast' else 0) + (48 if sky == 'storms' else 0)"}
    invariants: [low_c < high_c]

  observations:
    per: location
    rows: 21
    columns:
      observation_id: {key: true, pattern: "OB-#######"}
      location: {ref: locations}
      date: {is: today - days(21 - index)}
      rain_mm: {type: decimal, places: 1, is: "random_int(2, random_choice([30, 240])) / 10 if random_chance(0.45) else 0"}
      high_c: {is: "location.usual_high + random_int(-6, 4) - (2 if rain_mm > 5 else 0)"}
      low_c: {is: "high_c - random_int(4, 9) - (0 if location.terrain == 'coast' else 4)"}

  warnings:
    per: location
    each: "[{'date': f.date, 'wind': f.wind_kmh} for f in location.forecasts if f.sky == 'storms']"
    columns:
      warning_id: {key: true, pattern: "WN-#####"}
      location: {ref: locations}
      date: {type: date}
      level: {enum: [yellow, amber], is: "'amber' if item.wind > 60 else 'yellow'"}

  subscribers:
    rows: 140
    columns:
      subscriber_id: {key: true, pattern: "SUB-#####"}
      name: {slot: person}
      email: {slot: email, from: name}
      phone: {slot: phone, unique: true}
      phone_verified: {chance: 0.85}
      plan: {enum: {basic: 3, plus: 2}}
      briefing_at: {between: ["07:00", "09:00"], step: 30, when: random_chance(0.6), called: time of the daily briefing}

  places:
    called: saved place
    per: subscriber
    rows: "random_int(2, 5) if subscriber.plan == 'plus' else random_choice([1, 2, 3, 3])"
    owner: subscriber
    unique: [[subscriber, location]]
    columns:
      place_id: {key: true, pattern: "SP-######"}
      subscriber: {ref: subscribers}
      location: {ref: locations}
      label:
        enum: [home, work, family, cabin, trip]
        is: "'home' if index == 0 else random_choice(['work', 'family', 'cabin', 'trip'])"
    described_by:
      - match: location.name
        say:
          - my saved place in {{ value }}
          - the place I have saved for {{ value }}
          - my {{ value }} location
          - my saved location in {{ value }}
          - the place I saved in {{ value }}
          - my place in {{ value }}
          - the location I saved for {{ value }}
          - my saved place for {{ value }}
      - match: label
        say:
          - the place I labelled "{{ value }}"
          - my saved place marked "{{ value }}"
          - my "{{ value }}" place
          - my "{{ value }}" location
          - the location I saved as "{{ value }}"
          - my place labelled "{{ value }}"
          - the place I tagged "{{ value }}"
          - the place I saved as "{{ value }}"
          - the place I named "{{ value }}"
      - most: location.elevation_m
        say:
          - the highest of my saved places
          - my saved place with the highest elevation
          - whichever of my places is highest above sea level
          - my saved place at the highest altitude
          - my saved place with the highest altitude

  alerts:
    per: place
    rows: "random_choice([0, 1, 1, 2, 2])"
    owner: place.subscriber
    unique: [[place, trigger]]
    columns:
      alert_id: {key: true, pattern: "AL-######"}
      place: {ref: places}
      trigger:
        enum: [frost, heat, rain, wind]
        among: "['frost', 'heat', 'wind', 'wind'] + (['rain'] if place.location.radar_covered else [])"
      threshold:
        by: trigger
        cases:
          frost: {between: [-3, 3]}
          heat: {between: [26, 35]}
          rain: {between: [5, 30], step: 5}
          wind: {between: [40, 80], step: 5}
      channel:
        enum: [email, text]
        is: >-
          'text' if place.subscriber.phone_verified and random_chance(0.65)
                    and (paused or place.label == 'home' or
                         len(counted_texts(place.subscriber)) < (2 if place.subscriber.plan == 'plus' else 1))
          else 'email'
      paused: {is: "random_chance(0.2) and (trigger != 'wind' or not place.location.warnings)", default: false}
    described_by:
      - {match: alert_id, say: "alert {{ value }}"}
      - {match: trigger, say: "my {{ value }} alert"}
      - match: {trigger: trigger, town: place.location.name}
        say:
          - my {{ trigger }} alert for {{ town }}
          - the {{ trigger }} alert I have for {{ town }}
          - my {{ town }} {{ trigger }} alert
          - the {{ trigger }} alert for {{ town }}

functions:
  counted_texts:
    params: {subscriber: {ref: subscribers}}
    is: "[a for p in subscriber.places if p.label != 'home' for a in p.alerts if a.channel == 'text' and not a.paused]"
