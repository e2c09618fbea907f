## A stored verdict whose own words this release does not have, with no full stop.

judgement-better = { $best } was better
judgement-sound = this move gave nothing away
