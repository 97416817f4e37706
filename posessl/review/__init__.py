"""The review app, in which a person labels frames, trains, and corrects predictions in a browser.

A request passes through `middleware` to a route of `server` or a function of `handlers`, which uses the
`session.ReviewSession`. Long operations run in a `worker` process, which `scheduler` starts. The page is the plain
JavaScript modules in `static/`, starting with `main.js`; Gradio only hosts it and carries its calls.
"""
