/** An invisible floor that darkens the camera image by the share of its light that the objects block. */

import * as THREE from "three";
import type { SoftShadow } from "./softShadow.js";

/** Each of `shares` is a light's direction in the world, and its share from `sharpShares`. */
export function catcher(radius: number, soft: SoftShadow, shares: THREE.Vector4[]): THREE.Mesh {
  const material = new THREE.ShadowMaterial({ depthWrite: false });
  material.onBeforeCompile = (shader) => {
    Object.assign(shader.uniforms, soft.uniforms, { sharpLights: { value: shares } });
    shader.vertexShader = shader.vertexShader.replace("void main() {", "varying vec2 place;\n$&\nplace = position.xz;");
    shader.fragmentShader = shader.fragmentShader.replace(
      "#include <shadowmask_pars_fragment>",
      `#define SHARP_LIGHTS ${shares.length}\n${SHADOW_MASK}`,
    );
  };
  material.customProgramCacheKey = () => `roomlight ${shares.length}`;
  const floor = new THREE.Mesh(new THREE.CircleGeometry(radius).rotateX(-Math.PI / 2), material);
  floor.receiveShadow = true;
  return floor;
}

// The browser blends the canvas over the camera image in sRGB, hence the power.
const SHADOW_MASK = /* glsl */ `
uniform sampler2D softShadow;
uniform vec3 softArea;
uniform vec4 sharpLights[ SHARP_LIGHTS ];
varying vec2 place;

#if NUM_DIR_LIGHTS > 0
// The app may have lights of its own among ours, so ours are known by their directions.
float shareOf( DirectionalLight light ) {
  if ( light.color == vec3( 0.0 ) ) return 0.0;
  float share = 0.0;
  for ( int k = 0; k < SHARP_LIGHTS; k ++ )
    share += sharpLights[ k ].w * step( 0.9999, dot( light.direction, mat3( viewMatrix ) * sharpLights[ k ].xyz ) );
  return share;
}
#endif

float getShadowMask() {
  float softShare = 1.0;
  for ( int k = 0; k < SHARP_LIGHTS; k ++ ) softShare -= sharpLights[ k ].w;
  vec2 offset = ( place - softArea.xy ) / softArea.z;
  vec2 uv = 0.5 + 0.5 * offset, texel = 0.75 / vec2( textureSize( softShadow, 0 ) ), across = vec2( texel.x, -texel.y );
  vec2 soft = 0.25 * ( texture2D( softShadow, uv + texel ).rg + texture2D( softShadow, uv - texel ).rg
    + texture2D( softShadow, uv + across ).rg + texture2D( softShadow, uv - across ).rg );
  // What stands over a dark floor is itself dimly lit, and has less to reflect.
  float lost = ( softShare * soft.r - soft.g * ( 1.0 - soft.r ) ) * ( 1.0 - smoothstep( 0.6, 1.0, length( offset ) ) );

  #if defined( USE_SHADOWMAP ) && NUM_DIR_LIGHT_SHADOWS > 0
  DirectionalLightShadow s;
  float share;
  #pragma unroll_loop_start
  for ( int i = 0; i < NUM_DIR_LIGHT_SHADOWS; i ++ ) {
    s = directionalLightShadows[ i ];
    share = shareOf( directionalLights[ i ] );
    if ( share > 0.0 ) lost += share * ( 1.0 - getShadow( directionalShadowMap[ i ], s.shadowMapSize, s.shadowIntensity, s.shadowBias, s.shadowRadius, vDirectionalShadowCoord[ i ] ) );
  }
  #pragma unroll_loop_end
  #endif
  return pow( clamp( 1.0 - lost, 0.03, 1.0 ), 1.0 / 2.2 );
}`;
