"""Learn Bid Whist and Bridge. Both games bid tricks over six."""
