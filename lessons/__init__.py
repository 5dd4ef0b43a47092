"""The course. Each lesson is a notebook in whist/ or bridge/."""
