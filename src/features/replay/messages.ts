export const replayMessages = {
  'replay.play': 'Play',
  'replay.back': 'Previous move',
  'replay.forward': 'Next move',
  'replay.position': 'Move {move} of {moves}',
  'replay.takeOver': 'Play from here',
  'replay.speed': 'Speed',
  'replay.realTime': 'Real time',
};
