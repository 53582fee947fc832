from dutyline.call.call import Call
from dutyline.privacy.gate import recorded


def replayed(line, steps):
    call = Call(line)
    return [recorded(call.step(step.at, step.recorded_event())) for step in steps]
