export const doorMessages = {
  'calendar.locked': '{date}: not yet open',
};
