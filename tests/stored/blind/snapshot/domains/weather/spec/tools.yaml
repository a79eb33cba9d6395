apps:
  sky:
    tools:
      search_locations: {search: locations, in: name}
      get_location: {get: locations}
      get_forecast:
        list: forecasts
        by: location
        optional: date
        description: The daily forecast for a location, for today and the six days after.
      get_observations:
        list: observations
        by: location
        optional: date
        description: What was measured at a location on each of the last 21 days.
      list_warnings: {list: warnings, by: location, description: The official storm warnings for a location.}

  account:
    tools:
      get_subscriber: {get: subscribers}
      list_places: {list: places, by: subscriber, with: [location, alerts]}
      get_place: {get: places, with: alerts}
      get_alert: {get: alerts}

      save_place:
        description: Add a location to the subscriber's saved places.
        params: {subscriber: {ref: subscribers}, location: {ref: locations}, label: {enum: [home, work, family, cabin, trip]}}
        effects:
          - {insert: places, set: {subscriber: subscriber, location: location, label: label}, as: place}
        returns: place
      remove_place:
        description: Remove a saved place, and its alerts with it.
        params: {place: {ref: places}}
        effects:
          - {let: {own: place.alerts}}
          - {delete: place}
          - {for: alert, in: own, do: [{delete: alert}]}
      create_alert:
        description: >-
          Watch a saved place. The threshold is in degrees Celsius for frost and heat, millimetres a day for rain,
          and km/h for wind.
        params:
          place: {ref: places}
          trigger: {enum: [frost, heat, rain, wind]}
          threshold: {type: int}
          channel: {enum: [email, text]}
        effects:
          - {insert: alerts, set: {place: place, trigger: trigger, threshold: threshold, channel: channel}, as: alert}
        returns: alert
      set_threshold:
        description: Change the threshold at which an alert goes off.
        params: {alert: {ref: alerts}, threshold: {type: int}}
        effects:
          - {update: alert, set: {threshold: threshold}}
      set_channel:
        description: Change how an alert is sent.
        params: {alert: {ref: alerts}, channel: {enum: [email, text]}}
        effects:
          - {update: alert, set: {channel: channel}}
      pause_alert:
        description: Silence an alert, or let it sound again.
        params: {alert: {ref: alerts}, paused: {type: bool}}
        effects:
          - {update: alert, set: {paused: paused}}
      set_briefing:
        description: Set the time of the daily briefing. With no time, the briefing stops.
        params: {subscriber: {ref: subscribers}, at: {type: time, optional: true}}
        effects:
          - {update: subscriber, set: {briefing_at: at}}
