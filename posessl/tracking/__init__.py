"""Assigning poses to animals across frames, by motion, by appearance and by people's corrections.

`tracker.track_animals` follows the poses online, relinks ambiguous encounters and names the tracks by appearance.
`constraints.resolve_track_order` applies people's labels and swaps to stored tracks.
"""
