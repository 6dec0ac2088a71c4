pragma Singleton
import QtQuick

QtObject {
    // Converts a shadow's `softness` into the σ of its Gaussian penumbra, per unit of gap between caster and receiver.
    // The penumbra is `softness` times the gap wide, and a Gaussian edge takes 2.563 σ from 10 % to 90 %.
    function sigmaPerGap(softness: real): real {
        return softness / 2.563;
    }
}
