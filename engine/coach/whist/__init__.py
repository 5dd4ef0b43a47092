"""The club player, the expert and advice for Bid Whist. Reach them through `jobs`."""
