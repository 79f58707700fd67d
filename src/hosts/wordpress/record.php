<?php

// Reads what a record says of itself. It follows the engine's record-reader.ts and proof.ts, and plays no move.

namespace Pastimes;

defined('ABSPATH') || exit;

const LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const COMMON = '0123456789 ,-./#ACDHJKQSTabcdefghijklmnopqrstuvwxyz=';
const LONGEST_GAME_MS = 4000000000;
/** A win with less time than this for each move after its second waits for an editor. */
const FASTEST_MOVE_MS = 40;

/** The engine's hash of ASCII text, in base 36. Its products need 63 bits. */
function digest(string $text): string
{
    $word = strlen($text);
    foreach (unpack('C*', $text) as $code) {
        $word = ($word + 0x9e3779b9 + $code) & 0xffffffff;
        $word = (($word ^ ($word >> 16)) * 0x21f0aaad) & 0xffffffff;
        $word = (($word ^ ($word >> 15)) * 0x735a2d97) & 0xffffffff;
        $word ^= $word >> 15;
    }
    return base_convert((string) $word, 10, 36);
}

/** The numbers that a record consists of, or `null` if its checksum is wrong. */
function numbers_in(string $record): ?array
{
    $body = substr($record, 0, -7);
    if (!preg_match('/^1v[A-Za-z0-9]{8,}$/D', $record) || $record !== $body . str_pad(digest($body), 7, '0', STR_PAD_LEFT)) {
        return null;
    }
    preg_match_all('/(\d{0,15})([A-Za-z])/', substr($body, 2), $tokens, PREG_SET_ORDER);
    return array_map(fn (array $token): int => (int) $token[1] * 52 + strpos(LETTERS, $token[2]), $tokens);
}

/** Takes a text off the front of `$numbers`. Only a seed has characters beyond ASCII, and it is not needed. */
function take_text(array &$numbers): string
{
    $length = (int) array_shift($numbers);
    $character = fn (int $code): string => COMMON[$code] ?? chr($code - strlen(COMMON));
    return implode(array_map($character, array_splice($numbers, 0, $length)));
}

/** Its `game`, `deal`, `milliseconds`, `assisted`, `is_won` and `is_too_fast`, or `null` if it is damaged. */
function read_record(string $record): ?array
{
    $numbers = numbers_in($record) ?? [];
    $take = function (int $count) use (&$numbers): array {
        return array_pad(array_splice($numbers, 0, $count), $count, 0);
    };
    $game = take_text($numbers);
    $settings = explode(' ', take_text($numbers));
    take_text($numbers); // The seed.
    [, $level, , $is_authored] = $take(4);
    $layout = take_text($numbers);
    [$random, $milliseconds, $hints, , , $losses, , , $has_won] = $take(9);
    $moves = end($numbers);
    if (!$moves || $milliseconds > LONGEST_GAME_MS) {
        return null;
    }
    sort($settings, SORT_STRING);
    $deal = implode(' ', [implode(',', $settings), $is_authored ? 'true' : ($level ?: ''), $random, $layout]);
    return [
        'game' => $game,
        'deal' => digest($deal) . digest("$deal."),
        'milliseconds' => $milliseconds,
        'assisted' => (int) ($hints + $losses > 0),
        'is_won' => $has_won === 1,
        'is_too_fast' => $milliseconds < ($moves - 2) * FASTEST_MOVE_MS,
    ];
}
