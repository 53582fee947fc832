"""The running agent, which joins the call core to Asterisk, speech and the store."""
