import { button, element, reducedMotion } from "./dom.js";

/**
 * Plays a film in a viewer, with a button, a slider and a caption. Time counts steps: 2.5 is half
 * way through the third. Where motion is unwanted nothing glides, and the button takes one step.
 */
export class Player {
  /** @type {Step[]} */
  #steps = [];
  #time = 0;
  #loop;
  #viewer;

  /** @type {d3.Timer | undefined} */
  #timer;
  #button = button("play", () => this.#press());
  #slider = element("input", { type: "range", min: 0, step: 0.05 });
  #caption = element("p", { class: "caption" });

  /**
   * @param {import("./viewer.js").Viewer} viewer
   * @param {boolean} loop
   */
  constructor(viewer, loop = false) {
    this.#viewer = viewer;
    this.#loop = loop;
    this.#slider.ariaLabel = `Progress: ${viewer.canvas.ariaLabel}`;
    this.#slider.addEventListener("input", () => {
      this.pause();
      this.#seek(this.#slider.valueAsNumber);
    });
    this.#caption.ariaLive = loop ? "off" : "polite";
    this.controls = element("div", { class: "player" }, this.#button, this.#slider, this.#caption);
    reducedMotion.addEventListener("change", () => this.pause());
  }

  get playing() {
    return this.#timer !== undefined;
  }

  /**
   * Shows the start of a film.
   * @param {Step[]} steps
   */
  load(steps) {
    this.#steps = steps;
    this.#slider.max = String(steps.length);
    this.pause();
    this.#seek(0);
  }

  /** Runs to the end, or jumps there where motion is unwanted. */
  play() {
    this.pause();
    if (reducedMotion.matches) {
      this.#seek(this.#steps.length);
      return;
    }
    let before = 0;
    this.#button.textContent = "Pause";
    this.#timer = d3.timer((elapsed) => {
      const time =
        this.#time + Math.min(elapsed - before, 100) / 1000 / this.#steps[this.#index].seconds;
      before = elapsed;
      this.#seek(this.#loop ? time % this.#steps.length : time);
      if (this.#time === this.#steps.length) {
        this.pause();
      }
    });
  }

  pause() {
    this.#timer?.stop();
    this.#timer = undefined;
    this.#button.textContent = reducedMotion.matches ? "Step" : "Play";
  }

  /** The step on show. A whole time is the end of a step, not the start of the next. */
  get #index() {
    return Math.max(0, Math.ceil(this.#time) - 1);
  }

  #press() {
    const ended = this.#time === this.#steps.length;
    if (this.playing) {
      this.pause();
    } else if (reducedMotion.matches) {
      this.#seek(ended ? 0 : Math.floor(this.#time) + 1);
    } else {
      this.#seek(ended ? 0 : this.#time);
      this.play();
    }
  }

  /** @param {number} time */
  #seek(time) {
    this.#time = Math.min(time, this.#steps.length);
    const step = this.#steps[this.#index];
    this.#slider.valueAsNumber = this.#time;
    if (this.#caption.textContent !== step.caption) {
      this.#caption.textContent = this.#slider.ariaValueText = step.caption;
    }
    this.#viewer.show(step.scene(d3.easeSinInOut(this.#time - this.#index)));
  }
}
