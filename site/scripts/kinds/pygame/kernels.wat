;; Works on pixels in Python's memory with SIMD. A script takes ten to twenty times as long as
;; desktop pygame to blend or to filter them. kernels.ts describes the two exported functions.
(module
  (import "python" "memory" (memory 0))

  ;; Each pixel's number of 0 to 255, in both of the pixel's 16-bit halves.
  (func $doubled (param $numbers v128) (result v128)
    (v128.or (local.get $numbers) (i32x4.shl (local.get $numbers) (i32.const 16))))

  ;; Red and blue, with room to be multiplied.
  (func $even (param $pixels v128) (result v128)
    (v128.and (local.get $pixels) (i16x8.splat (i32.const 0xff))))

  ;; Green and alpha, likewise.
  (func $odd (param $pixels v128) (result v128)
    (i16x8.shr_u (local.get $pixels) (i32.const 8)))

  ;; Pixels again, from their channels times 256.
  (func $joined (param $even v128) (param $odd v128) (result v128)
    (v128.or
      (i16x8.shr_u (local.get $even) (i32.const 8))
      (v128.and (local.get $odd) (i16x8.splat (i32.const 0xff00)))))

  (func $alpha (param $pixels v128) (result v128)
    (i32x4.shr_u (local.get $pixels) (i32.const 24)))

  ;; a * b / 255, rounded down, for a number of 0 to 255 in each pixel's place.
  (func $share (param $a v128) (param $b v128) (result v128)
    (i32x4.shr_u
      (i32x4.mul (i16x8.mul (local.get $a) (local.get $b)) (i32x4.splat (i32.const 0x8081)))
      (i32.const 23)))

  ;; from * 256 + (to - from) * weight
  (func $between (param $from v128) (param $to v128) (param $weight v128) (result v128)
    (i16x8.add
      (i16x8.shl (local.get $from) (i32.const 8))
      (i16x8.mul (i16x8.sub (local.get $to) (local.get $from)) (local.get $weight))))

  ;; Goes from $under to $over by $opacity / 255.
  (func $mix (param $under v128) (param $over v128) (param $opacity v128) (result v128)
    (local $weight v128)
    (local.set $weight
      (call $doubled
        (i32x4.add (local.get $opacity) (i32x4.shr_u (local.get $opacity) (i32.const 7)))))
    (call $joined
      (call $between
        (call $even (local.get $under)) (call $even (local.get $over)) (local.get $weight))
      (call $between
        (call $odd (local.get $under)) (call $odd (local.get $over)) (local.get $weight))))

  ;; The same where $under may be transparent too, by pygame's formula.
  (func $cover (param $under v128) (param $over v128) (param $opacity v128) (result v128)
    (local $below v128)
    (local.set $below (call $alpha (local.get $under)))
    (v128.bitselect
      (v128.bitselect
        (local.get $over)
        (call $mix (local.get $under) (local.get $over) (local.get $opacity))
        (i32x4.lt_s (local.get $below) (i32x4.min_s (local.get $opacity) (i32x4.splat (i32.const 1)))))
      (i32x4.shl
        (i32x4.sub
          (i32x4.add (local.get $opacity) (local.get $below))
          (call $share (local.get $opacity) (local.get $below)))
        (i32.const 24))
      (i32x4.splat (i32.const 0xffffff))))

  ;; a * b + 255
  (func $product (param $a v128) (param $b v128) (result v128)
    (i16x8.add (i16x8.mul (local.get $a) (local.get $b)) (i16x8.splat (i32.const 255))))

  (func $multiply (param $a v128) (param $b v128) (result v128)
    (call $joined
      (call $product (call $even (local.get $a)) (call $even (local.get $b)))
      (call $product (call $odd (local.get $a)) (call $odd (local.get $b)))))

  ;; Lays on a colour that has been multiplied by its own alpha already.
  (func $premultiplied (param $under v128) (param $over v128) (result v128)
    (i8x16.add_sat_u
      (local.get $over)
      (call $multiply
        (local.get $under)
        (v128.not
          (i8x16.shuffle 3 3 3 3 7 7 7 7 11 11 11 11 15 15 15 15
            (local.get $over) (local.get $over))))))

  ;; It takes four pixels at a time.
  (func (export "paint")
    (param $mode i32) (param $channels i32) (param $width i32) (param $height i32)
    (param $to i32) (param $toPitch i32) (param $from i32) (param $fromPitch i32)
    (param $color i32) (param $key i32) (param $fade i32)
    (local $first i32) (local $end i32) (local $step i32) (local $x i32) (local $at i32)
    (local $under v128) (local $over v128) (local $opacity v128) (local $changed v128)
    (local $colors v128) (local $keys v128) (local $fades v128) (local $allowed v128)
    (local $room v128) (local $result v128)

    (local.set $colors (i32x4.splat (local.get $color)))
    (local.set $keys (i32x4.splat (local.get $key)))
    (local.set $fades (i32x4.splat (local.get $fade)))
    (local.set $allowed (i32x4.splat (local.get $channels)))
    ;; A lane is inside the row as long as $x is less than its room.
    (local.set $room (i32x4.sub (i32x4.splat (local.get $width)) (v128.const i32x4 0 1 2 3)))
    (local.set $end (i32.and (i32.add (local.get $width) (i32.const 3)) (i32.const -4)))
    (local.set $step (i32.const 4))
    (if (i32.lt_s (local.get $toPitch) (i32.const 0))
      (then
        (local.set $first (i32.sub (local.get $end) (i32.const 4)))
        (local.set $end (local.tee $step (i32.const -4)))))

    (loop $rows
      (local.set $x (local.get $first))
      (loop $fours
        (block $done
          (local.set $over (local.get $colors))
          (if (local.get $from)
            (then
              (local.set $over
                (v128.load (i32.shl (i32.add (local.get $from) (local.get $x)) (i32.const 2))))))
          (local.set $at (i32.shl (i32.add (local.get $to) (local.get $x)) (i32.const 2)))
          (local.set $under (v128.load (local.get $at)))

          (local.set $result
            (block $blended (result v128)
              (if (i32.eqz (local.get $mode)) (then (br $blended (local.get $over))))
              (if (i32.eq (local.get $mode) (i32.const 1))
                (then
                  (local.set $opacity (call $alpha (local.get $over)))
                  (br_if $done (i32.eqz (v128.any_true (local.get $opacity))))
                  (if (i32.ne (local.get $fade) (i32.const 255))
                    (then
                      (local.set $opacity (call $share (local.get $opacity) (local.get $fades)))))
                  (if (i32x4.all_true (i32x4.eq (local.get $opacity) (i32x4.splat (i32.const 255))))
                    (then (br $blended (local.get $over))))
                  (if (i32.ge_s (local.get $channels) (i32.const 0))
                    (then
                      (br $blended
                        (call $mix (local.get $under) (local.get $over) (local.get $opacity)))))
                  (br $blended
                    (call $cover (local.get $under) (local.get $over) (local.get $opacity)))))
              (if (i32.eq (local.get $mode) (i32.const 2))
                (then (br $blended (i8x16.add_sat_u (local.get $under) (local.get $over)))))
              (if (i32.eq (local.get $mode) (i32.const 3))
                (then (br $blended (i8x16.sub_sat_u (local.get $under) (local.get $over)))))
              (if (i32.eq (local.get $mode) (i32.const 4))
                (then (br $blended (call $multiply (local.get $under) (local.get $over)))))
              (if (i32.eq (local.get $mode) (i32.const 5))
                (then (br $blended (i8x16.min_u (local.get $under) (local.get $over)))))
              (if (i32.eq (local.get $mode) (i32.const 6))
                (then (br $blended (i8x16.max_u (local.get $under) (local.get $over)))))
              (call $premultiplied (local.get $under) (local.get $over))))

          ;; Up to three pixels after the row's end are read, and written back as they were.
          (local.set $changed
            (v128.and (local.get $allowed) (i32x4.gt_s (local.get $room) (i32x4.splat (local.get $x)))))
          (if (i32.ge_s (local.get $key) (i32.const 0))
            (then
              (local.set $changed
                (v128.andnot
                  (local.get $changed)
                  (i32x4.eq
                    (v128.and (local.get $over) (i32x4.splat (i32.const 0xffffff)))
                    (local.get $keys))))))
          (v128.store (local.get $at)
            (v128.bitselect (local.get $result) (local.get $under) (local.get $changed))))
        (br_if $fours
          (i32.ne (local.tee $x (i32.add (local.get $x) (local.get $step))) (local.get $end))))

      (local.set $to (i32.add (local.get $to) (local.get $toPitch)))
      (local.set $from (i32.add (local.get $from) (local.get $fromPitch)))
      (br_if $rows (local.tee $height (i32.sub (local.get $height) (i32.const 1))))))

  ;; It takes a pixel's four channels at a time.
  (func (export "weigh")
    (param $count i32) (param $to i32) (param $toStep i32) (param $from i32) (param $fromStep i32)
    (param $weights i32) (param $taps i32) (param $tapStep i32) (param $solid i32)
    (local $at i32) (local $weight i32) (local $end i32) (local $sums v128) (local $half v128)

    (local.set $half (i32x4.splat (i32.const 0x8000)))
    (local.set $end (i32.shl (i32.add (local.get $weights) (local.get $taps)) (i32.const 2)))
    (local.set $weights (i32.shl (local.get $weights) (i32.const 2)))
    (local.set $tapStep (i32.shl (local.get $tapStep) (i32.const 2)))
    (loop $pixels
      (local.set $sums (local.get $half))
      (local.set $at (i32.shl (local.get $from) (i32.const 2)))
      (local.set $weight (local.get $weights))
      (loop $each
        (local.set $sums
          (i32x4.add
            (local.get $sums)
            (i32x4.mul
              (i32x4.extend_low_i16x8_u (v128.load8x8_u (local.get $at)))
              (v128.load32_splat (local.get $weight)))))
        (local.set $at (i32.add (local.get $at) (local.get $tapStep)))
        (br_if $each
          (i32.ne (local.tee $weight (i32.add (local.get $weight) (i32.const 4))) (local.get $end))))
      (local.set $sums (i32x4.shr_u (local.get $sums) (i32.const 16)))
      (local.set $sums (i16x8.narrow_i32x4_u (local.get $sums) (local.get $sums)))
      (i32.store
        (i32.shl (local.get $to) (i32.const 2))
        (i32.or
          (i32x4.extract_lane 0 (i8x16.narrow_i16x8_u (local.get $sums) (local.get $sums)))
          (local.get $solid)))
      (local.set $to (i32.add (local.get $to) (local.get $toStep)))
      (local.set $from (i32.add (local.get $from) (local.get $fromStep)))
      (br_if $pixels (local.tee $count (i32.sub (local.get $count) (i32.const 1)))))))
