# What the customer can see and do on the phone, when the agent tells them to.
apps:
  phone:
    run_by: customer
    tools:
      look_at_status_bar:
        description: Look at the status bar.
        get: phones
        show: [airplane_mode, has_signal, wifi]
        cues: [status bar, top of the screen, icon, signal, bars, airplane, aeroplane, flight mode, Wi-Fi, wifi]
        report: >-
          At the top there's {% if airplane_mode %}a little airplane{% elif has_signal %}a signal of four bars{% else %}"No
          service"{% endif %}{% if wifi %}, with the Wi-Fi symbol next to it{% endif %}.
      look_at_sim:
        description: Check the SIM status.
        get: phones
        show: sim
        cues: SIM
        report: The SIM page says "{{ sim }}".
      look_at_network_settings:
        description: Open the network settings.
        get: phones
        show: [mobile_data, data_roaming, network_mode]
        cues: [network settings, mobile network, mobile data, cellular, data, data roaming, roaming, network mode, preferred network, network type]
        report: >-
          Mobile data is {% if mobile_data %}on{% else %}off{% endif %}, data roaming is
          {% if data_roaming %}on{% else %}off{% endif %}, and the network mode is "{{ network_mode }}".
      look_at_apn:
        description: Check the APN settings.
        get: phones
        show: apn
        cues: &apn [APN, access point]
        report: The access point is "{{ apn }}".
      look_at_data_saver:
        description: Check the data saver.
        get: phones
        show: data_saver
        cues: &saver [data saver, data saving, low data mode]
        report: Data saver is {% if data_saver %}on{% else %}off{% endif %}.
      look_at_vpn:
        description: Check for a VPN.
        get: phones
        show: vpn
        cues: VPN
        report: "{% if vpn %}There's a VPN, and it says connected.{% else %}No VPN is connected.{% endif %}"
      look_at_permissions:
        description: Check the messaging app's permissions.
        get: phones
        show: photo_permission
        cues: &permissions [permission, access to photos, photo access, storage access]
        report: The messaging app has Contacts allowed, and Photos {% if photo_permission %}allowed too{% else %}denied{% endif %}.
      run_speed_test:
        description: Run a speed test.
        get: phones
        show: speed
        cues: [speed test, speedtest]
        report: "{% if speed %}Over mobile data it gets {{ speed }} Mbps.{% else %}The test can't connect over mobile data.{% endif %}"

      restart_phone:
        description: Restart the phone.
        cues: [restart, reboot, power cycle, phone off, off the phone, device off, off the device]
        params: &phone {phone: {ref: phones}}
        effects:
          - if: phone.apn == 'restart_needed'
            then: [{update: phone, set: {apn: standard}}]
        report: I've restarted it.
      turn_on_airplane_mode:
        description: Turn on airplane mode.
        cues: &airplane [airplane, aeroplane, flight mode]
        verbs: on
        params: *phone
        effects: [{update: phone, set: {airplane_mode: true}}]
        report: Airplane mode is on now.
      turn_off_airplane_mode:
        description: Turn off airplane mode.
        cues: *airplane
        verbs: off
        params: *phone
        effects: [{update: phone, set: {airplane_mode: false}}]
        report: Airplane mode is off now.
      turn_on_mobile_data:
        description: Turn on mobile data.
        cues: &data [mobile data, cellular, data]
        verbs: on
        params: *phone
        effects: [{update: phone, set: {mobile_data: true}}]
        report: Mobile data is on now.
      turn_off_mobile_data:
        description: Turn off mobile data.
        cues: *data
        verbs: off
        params: *phone
        effects: [{update: phone, set: {mobile_data: false}}]
        report: Mobile data is off now.
      turn_on_data_roaming:
        description: Turn on data roaming.
        cues: &roaming [data roaming, roaming]
        verbs: on
        params: *phone
        effects: [{update: phone, set: {data_roaming: true}}]
        report: Data roaming is on now.
      turn_off_data_roaming:
        description: Turn off data roaming.
        cues: *roaming
        verbs: off
        params: *phone
        effects: [{update: phone, set: {data_roaming: false}}]
        report: Data roaming is off now.
      turn_on_wifi:
        description: Turn on Wi-Fi.
        cues: &wifi [Wi-Fi, wifi]
        verbs: on
        params: *phone
        effects: [{update: phone, set: {wifi: true}}]
        report: Wi-Fi is on now.
      turn_off_wifi:
        description: Turn off Wi-Fi.
        cues: *wifi
        verbs: off
        params: *phone
        effects: [{update: phone, set: {wifi: false}}]
        report: Wi-Fi is off now.
      turn_off_data_saver:
        description: Turn off the data saver.
        cues: *saver
        verbs: off
        params: *phone
        effects: [{update: phone, set: {data_saver: false}}]
        report: The data saver is off now.
      turn_off_vpn:
        description: Turn off the VPN.
        cues: VPN
        verbs: [off, disconnect, stop, close, quit]
        params: *phone
        effects: [{update: phone, set: {vpn: false}}]
        report: The VPN is off now.
      reseat_sim:
        description: Reseat the SIM card.
        cues: SIM
        verbs: [reseat, re-seat, reinsert, insert, remove, eject, out, back in]
        params: *phone
        effects:
          - if: phone.sim == 'unseated'
            then: [{update: phone, set: {sim: ready}}]
        report: I've had the SIM out and pushed it back in.
      set_network_mode:
        description: Set the network mode to automatic.
        cues: [network mode, preferred network, network type]
        verbs: [automatic, auto, 4G, 5G, LTE, change]
        params: *phone
        effects: [{update: phone, set: {network_mode: automatic}}]
        report: The network mode is on "Automatic" now.
      reset_apn:
        description: Reset the APN settings.
        cues: *apn
        verbs: [reset, restore, default]
        params: *phone
        effects:
          - if: phone.apn == 'other'
            then: [{update: phone, set: {apn: restart_needed}}]
        report: I've reset the access point.
      allow_photos:
        description: Grant the messaging app permission for photos.
        cues: [permission, access to photos, photo access, storage access, photos]
        verbs: [grant, allow, give, on]
        params: *phone
        effects: [{update: phone, set: {photo_permission: true}}]
        report: The messaging app is allowed Photos now.
      factory_reset:
        description: Do a factory reset.
        cues: [factory reset, factory settings, erase the phone, wipe the phone]
        params: *phone
        effects:
          - update: phone
            set: {erased: true, airplane_mode: false, mobile_data: true, network_mode: automatic, apn: standard, data_saver: false, vpn: false, photo_permission: true}
        report: It has started up like new. All my photos and contacts are gone!
