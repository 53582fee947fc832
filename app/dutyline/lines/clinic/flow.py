"""The clinic's call. The agent handles no request by itself, so whatever is not a crisis goes to reception."""

from dutyline.call.flow import Ask, Conversation, ToPerson


def conduct() -> Conversation:
    reply = yield Ask("greeting")
    if len(reply.words) < 3:  # silence, or only a greeting back: give them room to say what is wrong
        yield Ask("again")
    return ToPerson()
